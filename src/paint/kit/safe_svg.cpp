#include "paint/kit/safe_svg.hpp"

#include <QCoreApplication>
#include <QHash>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include "base/limits.hpp"
#include "board/picture_size.hpp"
#include "sandtable/error.hpp"

namespace sandtable {
namespace {

constexpr qsizetype deepest = 100;
constexpr qint64 most_drawn = 1'000'000;

// Only a PNG or a JPEG, whatever it says it is, since an SVG inside could link to a file in its turn.
QString embedded_picture(QStringView link) {
  if (!link.trimmed().startsWith(u"data:")) return {};
  const QByteArray bytes = QByteArray::fromBase64(link.mid(link.indexOf(',') + 1).toLatin1());
  const std::optional<PictureSize> size = size_of_picture(bytes.toStdString());
  if (!size || size->type == "svg+xml" || size->width > limits::pixels / 4 / size->height) return {};
  return "data:image/" + QString::fromStdString(std::string(size->type)) + ";base64," + bytes.toBase64();
}

class Cleaner {
  Q_DECLARE_TR_FUNCTIONS(Svg)

 public:
  explicit Cleaner(const QByteArray& svg) : reader_(svg), writer_(&clean_) {}

  QByteArray clean() {
    // Comments, declarations and processing instructions are not copied.
    while (!reader_.atEnd()) {
      const QXmlStreamReader::TokenType token = reader_.readNext();
      if (token == QXmlStreamReader::StartElement) open();
      if (token == QXmlStreamReader::EndElement) close();
      if (token == QXmlStreamReader::Characters && !open_.isEmpty())
        writer_.writeCharacters(reader_.text().toString().remove("@import", Qt::CaseInsensitive));
    }
    if (reader_.hasError())
      throw Error(tr("This SVG is damaged at line %1: %2")
                      .arg(reader_.lineNumber())
                      .arg(reader_.errorString())
                      .toStdString());
    if (nodes_.empty() || drawn(0, 0) > most_drawn) refuse();
    return clean_;
  }

 private:
  struct Node {
    std::vector<std::size_t> children;
    QString uses;
    qint64 drawn = 0;
  };

  [[noreturn]] static void refuse() {
    throw Error(
        tr("This SVG is past the limit of 1,000,000 shapes or 100 levels. Save it as a PNG.").toStdString());
  }

  void open() {
    static const QStringList drawable =
        QString(
            "svg g defs use switch a title desc style path rect circle ellipse line polyline polygon text "
            "tspan textArea tbreak image linearGradient radialGradient stop solidColor")
            .split(' ');
    const QString name = reader_.name().toString();
    if (!drawable.contains(name)) return reader_.skipCurrentElement();
    if (open_.size() >= deepest) refuse();
    if (!open_.isEmpty()) nodes_[open_.back()].children.push_back(nodes_.size());
    open_ << nodes_.size();
    nodes_.emplace_back();
    writer_.writeStartElement(name);
    if (open_.size() == 1) {
      writer_.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
      writer_.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    }
    QString link;
    for (const QXmlStreamAttribute& attribute : reader_.attributes()) {
      const QString key = attribute.name().toString();
      if (key == "href") link = attribute.value().trimmed().toString();
      if (key == "id" && !attribute.value().isEmpty())
        ids_.insert(attribute.value().toString(), open_.back());
      if (key != "href" && attribute.prefix().isEmpty())
        writer_.writeAttribute(key, attribute.value().toString());
    }
    if (name == "image") link = embedded_picture(link);
    if (name != "image" && link.startsWith('#')) nodes_.back().uses = link.mid(1);
    if (!link.isEmpty() && (name == "image" || link.startsWith('#')))
      writer_.writeAttribute("xlink:href", link);
  }

  void close() {
    open_.removeLast();
    writer_.writeEndElement();
  }

  // A few <use> elements that name each other can stand for billions of shapes.
  qint64 drawn(std::size_t index, qsizetype depth) {
    if (depth > deepest) refuse();
    if (nodes_[index].drawn > 0) return nodes_[index].drawn;
    qint64 count = 1;
    for (const std::size_t child : nodes_[index].children) count += drawn(child, depth + 1);
    for (const std::size_t used : ids_.values(nodes_[index].uses)) count += drawn(used, depth + 1);
    return nodes_[index].drawn = std::min(count, most_drawn + 1);
  }

  QByteArray clean_;
  QXmlStreamReader reader_;
  QXmlStreamWriter writer_;
  std::vector<Node> nodes_;
  QList<std::size_t> open_;
  QMultiHash<QString, std::size_t> ids_;
};

}  // namespace

QByteArray safe_svg(const QByteArray& svg) {
  return Cleaner(svg).clean();
}

}  // namespace sandtable
