#include "client/desktop/look/name_label.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {
namespace {

constexpr char16_t first_blank = 0xe000;  ///< For private use, so no sentence has it.
constexpr int badge_side = 14;
constexpr int badge_gap = 4;
constexpr int tag_padding = 3;
constexpr int least_name_width = 42;

}  // namespace

QImage account_badge(int side, qreal pixel_ratio) {
    QImage image(QSize(side, side) * pixel_ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(account_color));
    painter.drawEllipse(QRectF(0, 0, 1, 1));
    painter.setPen(QPen(QColor(0x171514), 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{QPointF(0.28, 0.52), QPointF(0.44, 0.68), QPointF(0.73, 0.35)});
    return image;
}

NameLabel::NameLabel(const char* role, const char* name) {
    setTextFormat(Qt::PlainText);
    setObjectName(name);
    set_role(this, role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setAttribute(Qt::WA_Hover);
}

QString NameLabel::blank(int index) {
    return QChar(first_blank + index);
}

void NameLabel::show_sentence(const QString& sentence, const std::vector<Nameplate>& plates) {
    runs_.clear();
    for (const QChar letter : sentence) {
        if (const int index = letter.unicode() - first_blank; index >= 0 && index < std::ssize(plates)) {
            add_plate(plates[index]);
        } else if (runs_.empty() || runs_.back().kind != Kind::words) {
            runs_.push_back({Kind::words, letter});
        } else {
            runs_.back().text += letter;
        }
    }
    QString whole;
    for (const Run& run : runs_) whole += run.text;
    setText(whole);
    update();

    QStringList accounts;
    for (const Nameplate& plate : plates) {
        if (plate.has_account) accounts << t("{name} has an account.", {{"name", plate.name}});
    }
    setAccessibleDescription(accounts.join(' '));
    setToolTip(accounts.empty() ? QString() : t("A green name with a tick is an account's. Guests can use any name."));
}

void NameLabel::set_action(std::function<void()> action) {
    action_ = std::move(action);
    setFocusPolicy(action_ ? Qt::TabFocus : Qt::NoFocus);
    if (action_) {
        setCursor(Qt::PointingHandCursor);
    } else {
        unsetCursor();
    }
}

void NameLabel::add_plate(const Nameplate& plate) {
    if (plate.has_account) runs_.push_back({Kind::badge});
    if (!plate.name.isEmpty()) runs_.push_back({plate.has_account ? Kind::account_name : Kind::name, plate.name});
    if (plate.is_engine) runs_.push_back({Kind::tag, ' ' + t("bot")});
    if (!plate.rating.isEmpty()) runs_.push_back({Kind::rating, (runs_.empty() ? "" : " ") + plate.rating});
    if (const auto change = plate.rating_change) {
        const QString digits = QString::number(*change).remove('-');
        runs_.push_back(*change < 0 ? Run{Kind::loss, " −" + digits} : Run{Kind::gain, " +" + digits});
    }
}

void NameLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int left = 0;
    for (const Run& run : fitted_runs()) {
        paint(painter, run, left);
        left += run.width;
    }
}

void NameLabel::mousePressEvent(QMouseEvent* event) {
    if (!action_ || event->button() != Qt::LeftButton) {
        event->ignore();
    } else if (event->type() != QEvent::MouseButtonDblClick) {
        std::function{action_}();  // A copy, since it may set another.
    }
}

void NameLabel::keyPressEvent(QKeyEvent* event) {
    if (action_ && (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        std::function{action_}();
    } else {
        event->ignore();
    }
}

QFont NameLabel::font_of(Kind kind) const {
    QFont face = font();
    if (kind >= Kind::tag) {
        face.setPixelSize(kind == Kind::tag ? 11 : 13);
        face.setBold(kind != Kind::rating);
    } else {
        // A link that has no name in it has nothing else to show that it is one.
        const bool is_bare = runs_.size() == 1 && kind == Kind::words;
        face.setUnderline(action_ && (is_bare || underMouse() || hasFocus()));
    }
    return face;
}

QColor NameLabel::color_of_run(Kind kind) const {
    if (hasFocus() && kind < Kind::tag && kind != Kind::account_name) return 0x7db8ff;
    switch (kind) {
        case Kind::account_name: return account_color;
        case Kind::tag: return 0xc9a7e8;
        case Kind::rating: return 0xaaa195;
        case Kind::gain: return 0x8fcf8a;
        case Kind::loss: return 0xf2998a;
        default: return palette().color(foregroundRole());
    }
}

std::vector<NameLabel::Run> NameLabel::fitted_runs() const {
    std::vector<Run> runs = runs_;
    for (Run& run : runs) {
        run.width = QFontMetrics(font_of(run.kind)).horizontalAdvance(run.text) + 1;
        if (run.kind == Kind::badge) run.width = badge_side + badge_gap;
        if (run.kind == Kind::tag) run.width += 2 * tag_padding + 2;
    }
    const auto width_with_names_of = [&runs](int most) {
        int total = 0;
        for (const Run& run : runs) total += run.is_name() ? std::min(run.width, most) : run.width;
        return total;
    };
    if (std::ranges::any_of(runs, &Run::is_name) && width_with_names_of(least_name_width) > width())
        std::erase_if(runs, [](const Run& run) { return run.kind == Kind::rating; });
    int most = width();
    while (most > least_name_width && width_with_names_of(most) > width()) --most;
    for (Run& run : runs) {
        if (run.is_name()) run.width = std::min(run.width, most);
    }
    return runs;
}

void NameLabel::paint(QPainter& painter, const Run& run, int left) const {
    if (run.kind == Kind::badge) {
        painter.drawImage(left, (height() - badge_side + 1) / 2, account_badge(badge_side, devicePixelRatioF()));
        return;
    }
    painter.setFont(font_of(run.kind));
    painter.setPen(color_of_run(run.kind));
    if (run.kind == Kind::tag) {
        const QRectF frame(left + 4.5, (height() - badge_side) / 2.0, run.width - 5, badge_side);
        painter.drawRoundedRect(frame, tag_padding, tag_padding);
        painter.drawText(frame, Qt::AlignCenter, run.text.trimmed());
        return;
    }
    const QString shown =
        painter.fontMetrics().elidedText(run.text, Qt::ElideRight, std::min(run.width, width() - left));
    painter.drawText(left, (height() - fontMetrics().height()) / 2 + fontMetrics().ascent(), shown);
}

}  // namespace gomoku::desktop
