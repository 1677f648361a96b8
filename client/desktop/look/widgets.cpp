#include "client/desktop/look/widgets.hpp"

#include <QCoreApplication>
#include <QDialog>
#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>

#include "client/desktop/texts.hpp"

namespace gomoku::desktop {
namespace {

class ElidedLabel final : public QLabel {
public:
    ElidedLabel() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

/// Qt measures the content beside the scroll bar, where text wraps sooner, and so keeps a bar that only itself needs.
class SnugScrollArea final : public QScrollArea {
protected:
    bool event(QEvent* event) override {
        const bool handled = QScrollArea::event(event);
        const bool may_fit_now = event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize;
        if (may_fit_now && verticalScrollBar()->isVisible() && fits_without_bar()) {
            setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
            setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        }
        return handled;
    }

private:
    bool fits_without_bar() const {
        const QSize room = maximumViewportSize();
        return widget()->hasHeightForWidth() && widget()->heightForWidth(room.width()) <= room.height();
    }
};

QLabel* as_plain_label(QLabel* label, const char* role, const char* name) {
    label->setTextFormat(Qt::PlainText);
    label->setObjectName(name);
    set_role(label, role);
    return label;
}

}  // namespace

void set_role(QWidget* widget, const char* role) {
    if (widget->property("role") == QString(role)) return;
    widget->setProperty("role", QString(role));
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* make_label(const QString& text, const char* role, const char* name) {
    QLabel* label = as_plain_label(new QLabel, role, name);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* make_elided_label(const char* role, const char* name) {
    return as_plain_label(new ElidedLabel, role, name);
}

QLabel* make_problem_label(const QLineEdit* field, const char* name) {
    QLabel* label = make_label({}, "bad", name);
    label->hide();
    QObject::connect(field, &QLineEdit::textEdited, label, &QWidget::hide);
    return label;
}

void show_unless_empty(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QPushButton* make_button(const QString& text, const char* name, std::function<void()> on_click, const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setCursor(Qt::PointingHandCursor);
    button->setAutoDefault(true);          // So that Enter presses it.
    button->setFocusPolicy(Qt::TabFocus);  // A click leaves the keyboard with the board or the field that had it.
    set_role(button, role);
    QObject::connect(button, &QPushButton::clicked, button, std::move(on_click));
    return button;
}

QLabel* add_strip(QLayout* layout, const char* name, std::initializer_list<QPushButton*> buttons) {
    auto* strip = new QFrame;
    set_role(strip, "strip");
    QLabel* text = make_label({}, "", name);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // One long word must not widen the window.
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(16, 4, 12, 4);
    row->addWidget(text, 1);
    for (QPushButton* button : buttons) row->addWidget(button);
    layout->addWidget(strip);
    return text;
}

void show_strip(QLabel* label, const QString& text) {
    label->setText(text);
    label->parentWidget()->setHidden(text.isEmpty());
}

QScrollArea* make_scrollable(QWidget* content) {
    auto* scroll = new SnugScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

void place_last(QLayout* list, QWidget* item, const QWidget* area) {
    if (!area->underMouse()) list->removeWidget(item);
    if (list->indexOf(item) < 0) list->addWidget(item);
}

void clear_layout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void ask_to_confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> on_yes) {
    auto* dialog = new QDialog(parent);
    QVBoxLayout* layout = set_up_dialog(dialog, yes, 360);
    layout->addWidget(make_label(question));
    layout->addLayout(make_dialog_buttons(dialog, yes));
    dialog->findChild<QPushButton*>("cancel")->setDefault(true);  // A stray Enter must not agree.
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(on_yes));
    dialog->open();
}

QVBoxLayout* set_up_dialog(QDialog* dialog, const QString& title, int width) {
    constexpr int margin = 20;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(12);
    layout->addStrut(width - 2 * margin);
    return layout;
}

QLayout* make_dialog_buttons(QDialog* dialog, const QString& accept_text, std::function<void()> on_accept) {
    if (!on_accept) on_accept = [dialog] { dialog->accept(); };
    auto* accept = make_button(accept_text, "accept", std::move(on_accept), "primary");
    auto* cancel = make_button(t("Cancel"), "cancel", [dialog] { dialog->reject(); });
    accept->setParent(dialog);
    accept->setDefault(true);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(accept);
    return row;
}

}  // namespace gomoku::desktop
