#include "reports/eml.hpp"

#include <QDateTime>
#include <QRegularExpression>

#include "base/text.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/board_picture.hpp"
#include "reports/files.hpp"
#include "sandtable/error.hpp"

namespace sandtable::reports {
namespace {

QByteArray in_lines(const QByteArray& bytes) {
  constexpr qsizetype longest = 76;
  const QByteArray encoded = bytes.toBase64();
  QByteArray lines;
  for (qsizetype at = 0; at < encoded.size(); at += longest) lines += encoded.mid(at, longest) + "\r\n";
  return lines;
}

// Anything but the plainest words is encoded (RFC 2047), so that none can start a header of its own.
QByteArray header_words(const QString& text, bool in_a_list) {
  static const QRegularExpression plain_name("\\A[A-Za-z0-9 '-]{0,60}\\z");
  static const QRegularExpression plain_text("\\A[ -<>-~]{0,68}\\z");
  if ((in_a_list ? plain_name : plain_text).match(text).hasMatch()) return text.toLatin1();
  QByteArrayList words(1);
  for (const char32_t point : text.simplified().toUcs4()) {
    if (words.back().size() > 35) words.emplace_back();
    words.back() += QString::fromUcs4(&point, 1).toUtf8();
  }
  for (QByteArray& word : words) word = "=?UTF-8?B?" + word.toBase64() + "?=";
  return words.join("\r\n ");
}

}  // namespace

QByteArray to_header(const std::string& addresses) {
  static const QRegularExpression each(R"re((?:"[^"]*"|[^,;\n])+)re");
  static const QRegularExpression parts(R"re(\A(?:"?([^<>"]*)"?\s*<)?([^\s<>@",;]+@[^\s<>@",;]+)>?\z)re");
  QByteArrayList all;
  const QString text = qs(addresses);
  for (const QRegularExpressionMatch& found : each.globalMatch(text)) {
    const QString typed = found.captured().trimmed();
    if (typed.isEmpty()) continue;
    const QRegularExpressionMatch address = parts.match(typed);
    if (!address.hasMatch()) throw Error(in_quotes(typed.toStdString()) + " is not an email address.");
    const QString name = address.captured(1).trimmed();
    all << (name.isEmpty() ? address.captured(2).toUtf8()
                           : header_words(name, true) + " <" + address.captured(2).toUtf8() + ">");
  }
  return all.join(",\r\n ");
}

QByteArray as_eml(const mail::Dispatch& dispatch, const std::string& addresses, const View& view) {
  // Base 64 has no "_" or "-", so the boundary cannot occur in a part.
  const QByteArray boundary = "--sandtable_part";
  QByteArray eml =
      "X-Unsent: 1\r\nDate: " + QDateTime::currentDateTime().toString(Qt::RFC2822Date).toLatin1() + "\r\n";
  if (const QByteArray to = to_header(addresses); !to.isEmpty()) eml += "To: " + to + "\r\n";
  eml += "Subject: " + header_words(qs(dispatch.subject), false) + "\r\nMIME-Version: 1.0\r\n";
  eml += "Content-Type: multipart/mixed; boundary=\"" + boundary.mid(2) + "\"\r\n\r\n";
  eml +=
      boundary + "\r\nContent-Type: text/plain; charset=UTF-8\r\nContent-Transfer-Encoding: base64\r\n\r\n";
  eml += in_lines(qs(dispatch.body).replace("\n", "\r\n").toUtf8());
  if (view.board) {
    const QByteArray name = "\"map-turn-" + QByteArray::number(view.turn.number) + ".png\"";
    eml += boundary + "\r\nContent-Type: image/png; name=" + name +
           "\r\nContent-Disposition: attachment; filename=" + name +
           "\r\nContent-Transfer-Encoding: base64\r\n\r\n";
    eml += in_lines(as_png(board_picture(view, 1100, Theme::light())));
  }
  return eml + boundary + "--\r\n";
}

}  // namespace sandtable::reports
