#include <librsvg/rsvg.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/text.hpp"
#include "board/curved_text.hpp"
#include "board/svg.hpp"
#include "sandtable/error.hpp"

namespace sandtable {
namespace {

[[noreturn]] void refuse_svg(GError* error) {
  const std::unique_ptr<GError, decltype(&g_error_free)> owner(error, &g_error_free);
  throw Error("This SVG cannot be drawn: " + as_sentence(std::string(trimmed(error->message))));
}

std::string four_bytes(std::uint64_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

std::string size_chunk(const PictureSize& size) {
  const std::string body = std::string(svg_size_chunk) + four_bytes(static_cast<std::uint64_t>(size.width)) +
                           four_bytes(static_cast<std::uint64_t>(size.height));
  return four_bytes(8) + body +
         four_bytes(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

cairo_status_t append_bytes(void* png, const unsigned char* bytes, unsigned length) {
  static_cast<std::string*>(png)->append(reinterpret_cast<const char*>(bytes), length);
  return CAIRO_STATUS_SUCCESS;
}

}  // namespace

std::optional<std::string> draw_svg(std::string_view svg, const PictureSize& size, double pixels) {
  const std::string laid_out = with_text_paths_laid_out(svg);
  GError* error = nullptr;
  // With no base address, librsvg loads nothing but what is embedded.
  const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> handle(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(std::to_address(laid_out.begin())),
                                laid_out.size(), &error),
      &g_object_unref);
  if (!handle) refuse_svg(error);
  rsvg_handle_set_dpi(handle.get(), 96);

  const auto width = static_cast<double>(size.width);
  const auto height = static_cast<double>(size.height);
  const double scale = std::min(std::sqrt(pixels / (width * height)), 30'000 / std::max(width, height));
  const RsvgRectangle sheet{0, 0, std::max(1.0, std::round(width * scale)),
                            std::max(1.0, std::round(height * scale))};
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(sheet.width),
                                 static_cast<int>(sheet.height)),
      &cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen(cairo_create(surface.get()), &cairo_destroy);
  // It is laid out at its own size and then enlarged, which is right with a viewBox or without one.
  cairo_scale(pen.get(), sheet.width / width, sheet.height / height);
  const RsvgRectangle own{0, 0, width, height};
  if (rsvg_handle_render_document(handle.get(), pen.get(), &own, &error) == FALSE) refuse_svg(error);

  std::string png;
  if (cairo_surface_write_to_png_stream(surface.get(), append_bytes, &png) != CAIRO_STATUS_SUCCESS)
    throw Error("This SVG cannot be drawn, for lack of memory. Save it as a PNG.");
  constexpr std::size_t after_the_header = 33;
  return png.insert(after_the_header, size_chunk(size));
}

}  // namespace sandtable
