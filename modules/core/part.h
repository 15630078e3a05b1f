#pragma once

#include <string>
#include <systemc>
#include <utility>

namespace frogsim {

/// A structural module, with a caption for drawings and waveforms.
class Part : public sc_core::sc_module {
 public:
  Part(const sc_core::sc_module_name& module_name, std::string caption)
      : sc_module(module_name), caption_(std::move(caption)) {}

  const std::string& caption() const { return caption_; }

 private:
  std::string caption_;
};

}  // namespace frogsim
