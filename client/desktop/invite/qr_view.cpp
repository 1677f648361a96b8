#include "client/desktop/invite/qr_view.hpp"

#include <QPainter>
#include <cmath>

#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

QrView::QrView(RemoteLink& link) {
    setObjectName("qr_code");
    setAccessibleName(t("QR code"));
    setFixedSize(200, 200);
    typing_.setSingleShot(true);
    connect(&typing_, &QTimer::timeout, this, [this, &link] {
        if (!text_.empty() && text_.size() <= proto::max_qr_bytes) link.send(proto::request::Qr{text_});
    });
    connect(&link, &RemoteLink::qr_code_came, this, [this](const proto::QrCode& code) {
        if (code.text == text_) rows_ = code.rows;
        update();
    });
}

void QrView::show_text(const QString& text) {
    text_ = text.toStdString();
    rows_.clear();
    typing_.start(std::chrono::milliseconds(200));
    update();
}

void QrView::paintEvent(QPaintEvent* /*event*/) {
    if (rows_.empty()) return;
    constexpr int quiet_zone = 4;
    const auto modules = static_cast<int>(rows_.size());
    QImage image(modules, modules, QImage::Format_RGB32);
    for (int y = 0; y < modules; ++y) {
        for (int x = 0; x < modules; ++x) {
            const bool is_dark = x < std::ssize(rows_[y]) && rows_[y][x] == '1';
            image.setPixelColor(x, y, is_dark ? Qt::black : Qt::white);
        }
    }
    // Whole device pixels for each module, or a camera sees uneven ones.
    const qreal module = std::floor(width() * devicePixelRatioF() / (modules + 2 * quiet_zone)) / devicePixelRatioF();
    const qreal margin = std::floor((width() - module * modules) / 2);
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    painter.drawImage(QRectF(margin, margin, module * modules, module * modules), image);
}

}  // namespace gomoku::desktop
