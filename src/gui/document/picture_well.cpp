#include "gui/document/picture_well.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QStandardPaths>

#include "base/text.hpp"
#include "board/picture_size.hpp"
#include "gui/document/picture_reading.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/kit/inline_line.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"
#include "reports/export.hpp"

namespace sandtable::gui {
namespace {

// A file's own bytes are best, since encoding it again would make it larger or worse.
constexpr std::array picture_types{"image/svg+xml", "image/png", "image/jpeg", "application/pdf",
                                   "image/webp",    "image/gif", "image/tiff", "image/bmp"};

}  // namespace

bool holds_a_picture(const QMimeData* data) {
  return data != nullptr &&
         (data->hasImage() ||
          std::ranges::any_of(picture_types, [data](const char* type) { return data->hasFormat(type); }) ||
          (!data->urls().isEmpty() && data->urls().constFirst().isLocalFile()));
}

PictureWell::PictureWell(const QString& label, Detail detail)
    : QPushButton(label), detail_(detail), remove_(new QAction(tr("No picture"), this)) {
  setObjectName("picture");
  setFocusPolicy(Qt::TabFocus);
  setAttribute(Qt::WA_Hover);
  setAcceptDrops(true);
  setToolTip(tr("A picture or a PDF. You can drop one here"));
  setMenu(new QMenu(this));
  connect(menu()->addAction(tr("Choose a file…")), &QAction::triggered, this, [this] {
    auto* dialog = new QFileDialog(
        this, tr("Choose a picture"), QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
        tr("Pictures (*.png *.jpg *.jpeg *.svg *.pdf *.webp *.gif *.bmp *.tif *.tiff)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &PictureWell::take_file);
    dialog->open();
  });
  connect(menu()->addAction(tr("Paste")), &QAction::triggered, this,
          [this] { take(QApplication::clipboard()->mimeData()); });
  menu()->addAction(remove_);
  remove_->setVisible(false);
  connect(remove_, &QAction::triggered, this, [this] { take_from([] { return Artwork(); }); });
}

void PictureWell::take(const QMimeData* data) {
  if (!holds_a_picture(data)) {
    Q_EMIT refused(tr("That is no picture. Copy a picture, or its file, and try again."));
    return;
  }
  if (data->hasUrls() && data->urls().constFirst().isLocalFile())
    return take_file(data->urls().constFirst().toLocalFile());
  for (const char* type : picture_types) {
    if (const QByteArray bytes = data->data(type); !bytes.isEmpty()) return take_bytes(bytes);
  }
  take_from([data] { return stored_picture(data->imageData().value<QImage>()); });
}

void PictureWell::take_file(const QString& path) {
  QFile file(path);
  const bool is_foreign = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
                          !foreign_format_of(file.peek(32).toStdString()).empty();
  if (!is_foreign) return take_from([&path] { return artwork_from_file(to_path(path)); });
  if (file.size() > qint64{180} << 20U) {
    Q_EMIT refused(tr("This picture is larger than the limit of 180 MiB."));
    return;
  }
  take_bytes(file.readAll());
}

void PictureWell::take_bytes(const QByteArray& bytes) {
  const int pages = pages_in(bytes);
  if (pages == 1) return take_from([&bytes] { return picture_from(bytes); });
  ask_for_words(*window(), mapTo(window(), rect().bottomRight()) + QPoint(em(4), em(1)),
                tr("Which page, from 1 to %1?").arg(pages), {},
                [well = QPointer(this), bytes, pages](const std::string& typed) {
                  if (!well) return;
                  well->take_from([&] {
                    const int page = whole_number(typed).value_or(0);
                    if (page < 1 || page > pages)
                      throw Error(tr("Its pages are 1 to %1. Drop it here again.").arg(pages).toStdString());
                    return picture_from(bytes, page - 1);
                  });
                });
}

void PictureWell::take_from(const std::function<Artwork()>& source) {
  Artwork picture;
  QString trouble;
  QApplication::setOverrideCursor(Qt::WaitCursor);
  try {
    picture = source();
    const QImage image = picture ? image_of(picture, detail_) : QImage();
    // A photograph on a counter need not be carried at its full size.
    if (detail_ == Detail::counter && picture && !picture.is_svg() && image.width() < picture.width)
      picture = artwork_from_bytes(reports::as_png(image).toStdString());
  } catch (const Error& error) {
    trouble = qs(error.what());
  }
  QApplication::restoreOverrideCursor();
  if (!trouble.isEmpty()) {
    Q_EMIT refused(trouble);
    return;
  }
  show_picture(picture);
  Q_EMIT chosen(picture);
}

void PictureWell::show_picture(const Artwork& picture) {
  remove_->setVisible(static_cast<bool>(picture));
  if (detail_ == Detail::map) return;
  QPixmap icon(picture ? QSize(picture.width, picture.height).scaled(em(3), em(3), Qt::KeepAspectRatio)
                       : QSize());
  if (!icon.isNull()) {
    icon.fill(Qt::white);
    QPainter painter(&icon);
    paint_artwork(painter, icon.rect(), icon.rect(), picture, detail_);
  }
  setIcon(icon);
  setIconSize({em(1.6), em(1.6)});
}

void PictureWell::dragEnterEvent(QDragEnterEvent* event) {
  if (holds_a_picture(event->mimeData())) event->acceptProposedAction();
}

void PictureWell::dropEvent(QDropEvent* event) {
  take(event->mimeData());
}

}  // namespace sandtable::gui
