#pragma once

#include <string>
#include <string_view>

namespace sandtable {

// Maps often write a river's name along it, and librsvg draws nothing for a <textPath>. This sets such words
// straight, and lays a thin slice of them on each stretch of the path. Throws Error for one that it cannot.
std::string with_text_paths_laid_out(std::string_view svg);

}  // namespace sandtable
