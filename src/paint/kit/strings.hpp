#pragma once

#include <QString>
#include <QTextBoundaryFinder>
#include <string_view>

#include "base/ids.hpp"
#include "base/text.hpp"

namespace sandtable {

inline QString qs(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

template <class Tag>
QString qs(const Id<Tag>& id) {
  return qs(id.str());
}

// Buttons and menus read & as a key, and tooltips guess at HTML. People's words must stay words.
inline QString for_button(QString text) {
  return text.replace('&', "&&");
}

inline QString for_tooltip(const QString& text) {
  return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

inline QString sentence(const QString& text) {
  return qs(as_sentence(text.toStdString()));
}

// As QString::left, but an emoji, a flag or a letter with its accents is kept whole or left out.
inline QString start_of(const QString& text, qsizetype most) {
  if (text.size() <= most) return text;
  QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text.left(most + 2));
  characters.setPosition(most);
  return text.left(characters.isAtBoundary() ? most : characters.toPreviousBoundary());
}

// It ends on a whole word, unless that would lose a quarter of what fits.
inline QString cut_short(const QString& text, qsizetype most) {
  if (text.size() <= most) return text;
  const qsizetype space = text.lastIndexOf(' ', most);
  QString kept = start_of(text, space * 4 > most * 3 ? space : most).trimmed();
  while (kept.size() > 1 && QStringView(u".,;:").contains(kept.back())) kept.chop(1);
  return kept + "…";
}

}  // namespace sandtable
