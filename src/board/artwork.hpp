#pragma once

#include <filesystem>
#include <string>

#include "base/roster.hpp"
#include "json/reader.hpp"
#include "json/value.hpp"
#include "sandtable/error.hpp"

namespace sandtable {

// A PNG, a JPEG or an SVG, for a map or a counter. The core reads only its size, and never decodes it.
struct Artwork {
  static constexpr std::string_view part = "picture";
  PictureId id;
  // "data:image/png;base64,…".
  SharedText data;
  // The right way up.
  int width = 0;
  int height = 0;

  explicit operator bool() const { return data != nullptr; }
  [[nodiscard]] bool is_svg() const { return data->starts_with("data:image/svg"); }
  [[nodiscard]] std::string_view base64() const {
    return std::string_view(*data).substr(data->find(',') + 1);
  }
  bool operator==(const Artwork& other) const { return id == other.id && Value(data) == Value(other.data); }
};

struct PastLimit : Error {
  using Error::Error;
};

// These take a picture in: it loses its metadata, and an SVG becomes a PNG.
// They throw Error, with the cause: it is no picture, is past a limit, or links to something outside itself.
Artwork artwork_from_bytes(std::string_view bytes);
Artwork artwork_from_file(const std::filesystem::path& path);

// The same for each picture that is written out in a new scenario or a command.
Value with_pictures_taken_in(Value value, Problems& problems);

// The pictures that a scenario can name.
class Pictures {
 public:
  // Without a folder, it opens no file.
  explicit Pictures(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

  // A scenario's "pictures".
  void take_in(const Reader& section);
  void add(const Artwork& known) { all_.append(known); }
  // By its name there, the name of a file in the folder, or the picture itself. Empty when there is none.
  Artwork read(const Reader& reader);

  [[nodiscard]] const Roster<Artwork>& all() const { return all_; }
  // Those that came from files.
  [[nodiscard]] const std::vector<PictureId>& fetched() const { return fetched_; }

 private:
  [[nodiscard]] Artwork fetch(const std::string& name) const;

  std::filesystem::path folder_;
  Roster<Artwork> all_;
  std::vector<PictureId> fetched_;
  std::size_t fetched_bytes_ = 0;
};

}  // namespace sandtable
