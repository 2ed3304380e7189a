#include "gui/document/picture_well.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QPainter>
#include <QStandardPaths>

#include "gui/document/saved_games.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"
#include "reports/files.hpp"

namespace sandtable::gui {
namespace {

// In a file's own bytes where there are any, since encoding it again would make it larger or worse.
Artwork artwork_in(const QMimeData* data) {
  if (!holds_a_picture(data))
    throw Error(
        PictureWell::tr("That is no picture. Copy a PNG, a JPEG or an SVG, or its file, and try again.")
            .toStdString());
  if (data->hasUrls() && data->urls().constFirst().isLocalFile())
    return artwork_from_file(to_path(data->urls().constFirst().toLocalFile()));
  for (const char* type : {"image/svg+xml", "image/png", "image/jpeg"}) {
    if (const QByteArray bytes = data->data(type); !bytes.isEmpty())
      return artwork_from_bytes(bytes.toStdString());
  }
  return artwork_from_bytes(reports::as_png(data->imageData().value<QImage>()).toStdString());
}

}  // namespace

bool holds_a_picture(const QMimeData* data) {
  return data != nullptr && (data->hasImage() || data->hasFormat("image/svg+xml") ||
                             data->hasFormat("image/png") || data->hasFormat("image/jpeg") ||
                             (!data->urls().isEmpty() && data->urls().constFirst().isLocalFile()));
}

PictureWell::PictureWell(const QString& label, Detail detail)
    : QPushButton(label), detail_(detail), remove_(new QAction(tr("No picture"), this)) {
  setObjectName("picture");
  setFocusPolicy(Qt::TabFocus);
  setAttribute(Qt::WA_Hover);
  setAcceptDrops(true);
  setToolTip(tr("A PNG, a JPEG or an SVG. You can drop one here"));
  setMenu(new QMenu(this));
  connect(menu()->addAction(tr("Choose a file…")), &QAction::triggered, this, [this] {
    auto* dialog = new QFileDialog(this, tr("Choose a picture"),
                                   QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
                                   tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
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
  take_from([data] { return artwork_in(data); });
}

void PictureWell::take_file(const QString& path) {
  take_from([&path] { return artwork_from_file(to_path(path)); });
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
