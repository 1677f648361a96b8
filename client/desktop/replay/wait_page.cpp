#include "client/desktop/replay/wait_page.hpp"

#include <QShortcut>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

WaitPage::WaitPage(Viewer& viewer) {
    const Viewer::Wait& wait = viewer.wait().value();
    const auto* trouble = std::get_if<FetchTrouble>(&wait);
    const auto* unreadable = std::get_if<Unreadable>(&wait);
    const bool has_failed = trouble != nullptr || unreadable != nullptr;

    QLabel* headline =
        make_label(has_failed ? t("The game could not be loaded") : t("Loading…"), "headline", "waiting");
    QLabel* cause = make_label(unreadable != nullptr ? unreadable->cause : QString(), "bad", "cause");
    if (trouble != nullptr)
        cause->setText(
            ReplayWording::trouble(*trouble, t("The server does not have this game. It may have been deleted.")));
    cause->setTextInteractionFlags(Qt::TextSelectableByMouse);
    cause->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // A long word must not widen the window.
    for (QLabel* label : {headline, cause}) label->setAlignment(Qt::AlignCenter);

    const auto give_up = [&viewer] { viewer.stop_waiting(); };
    QPushButton* back = make_button(t("Bac&k"), "back", give_up);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, give_up);
    auto* buttons = new QHBoxLayout;
    buttons->setAlignment(Qt::AlignHCenter);
    buttons->addWidget(back);
    if (trouble != nullptr)
        buttons->addWidget(make_button(t("&Try again"), "retry", [&viewer] { viewer.fetch_again(); }, "primary"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(80, 16, 80, 16);
    layout->setSpacing(14);
    layout->addStretch(2);
    layout->addWidget(headline);
    layout->addWidget(cause);
    layout->addLayout(buttons);
    layout->addStretch(3);
    setFocusProxy(back);
}

}  // namespace gomoku::desktop
