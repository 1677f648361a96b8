#include "client/desktop/look/theme.hpp"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>

#include "client/desktop/board/stone.hpp"

namespace gomoku::desktop {
namespace {

/// Fusion, less the underline that it puts in every button's text. The Alt keys still work.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_UnderlineShortcut ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

}  // namespace

void apply_theme() {
    auto* style = new Style;
    style->setParent(qApp);
    QApplication::setStyle(style);

    // For all that the style sheet leaves to Fusion: menus, check boxes, drop-down lists.
    QPalette palette(QColor(0x3a3631), QColor(0x1e1c1a));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, QColor(0xece6dc));
        palette.setColor(QPalette::Disabled, role, QColor(0x777066));
    }
    palette.setColor(QPalette::Base, QColor(0x2a2724));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8b8378));
    palette.setColor(QPalette::Highlight, QColor(0xe0b26e));
    palette.setColor(QPalette::HighlightedText, QColor(0x24190a));
    QApplication::setPalette(palette);

    QFile sheet(":/look/style.qss");
    if (sheet.open(QFile::ReadOnly)) qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    QApplication::setWindowIcon(QIcon(emblem(256, 1)));
}

}  // namespace gomoku::desktop
