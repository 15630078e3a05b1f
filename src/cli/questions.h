#pragma once

// The verbs that give an Answer, from their options.

#include "src/cli/inquiry.h"

namespace frogsim::cli {

Answer ask_verify(const InquiryOptions& options, const Design& design, const Execution& execution);
Answer ask_explain(const InquiryOptions& options, const Design& design, const Execution& execution);
Answer ask_faults(const InquiryOptions& options, const Design& design, const Execution& execution);
Answer ask_paths(const InquiryOptions& options, const Design& design, const Execution& execution);
Answer ask_margins(const InquiryOptions& options, const Design& design, const Execution& execution);
Answer ask_sweep(const InquiryOptions& options, const Design& design, const Execution& execution);
Answer ask_yield(const InquiryOptions& options, const Design& design, const Execution& execution);

}  // namespace frogsim::cli
