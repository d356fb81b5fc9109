#pragma once

#include <string_view>

namespace thresher {

/// Whether a word is more likely to be written in a logging statement than passed to it: a function
/// word, a verb, a state or an outcome in English, or a method's name.
bool isWording(std::string_view word);

/// Whether it is one of the commonest of those words, which are known by a list.
bool isCommonWord(std::string_view word);

} // namespace thresher
