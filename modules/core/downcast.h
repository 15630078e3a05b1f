#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <typeinfo>
#include <vector>

namespace frogsim {

/// A dynamic_cast that remembers its answer for each type. Elaboration asks about a few types very
/// many times, and the search of their bases was a tenth of its time. An object must have just one
/// `From` among its bases.
template <typename To, typename From>
To* downcast(From& object) {
  using Byte = std::conditional_t<std::is_const_v<From>, const char, char>;
  struct Known {
    const std::type_info* type = nullptr;
    std::optional<std::ptrdiff_t> offset{};
  };
  thread_local std::vector<Known> known;
  Byte* const address = reinterpret_cast<Byte*>(&object);
  auto entry = std::ranges::find(known, &typeid(object), &Known::type);
  if (entry == known.end()) {
    entry = known.insert(entry, {&typeid(object)});
    if (To* found = dynamic_cast<To*>(&object))
      entry->offset = reinterpret_cast<const char*>(found) - address;
  }
  return entry->offset ? reinterpret_cast<To*>(address + *entry->offset) : nullptr;
}

}  // namespace frogsim
