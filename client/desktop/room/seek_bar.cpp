#include "client/desktop/room/seek_bar.hpp"

#include <QHBoxLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

SeekBar::SeekBar(QuickMatch& match, QWidget* parent) : QFrame(parent) {
    set_role(this, "prompt");
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(make_label(t("Still looking for an opponent…"), "", "still_looking"), 1);
    layout->addWidget(make_button(t("Cancel"), "stop_looking", [&match] { match.cancel(); }));
    connect(&match, &QuickMatch::changed, this, [this, &match] { setVisible(match.is_on()); });
    setVisible(match.is_on());
}

}  // namespace gomoku::desktop
