#include "client/desktop/start/quick_match_row.hpp"

#include <QHBoxLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/start/choices.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

QuickMatchRow::QuickMatchRow(QuickMatch& match) {
    auto* game = new QComboBox;
    game->setAccessibleName(t("Game for a quick match"));
    game->setObjectName("quick_game");
    for (const proto::Preset preset : proto::all_presets) {
        add_choice(game, RulesWording::preset(preset), preset);
        game->setItemData(game->count() - 1, RulesWording::settings(settings_of(preset)), Qt::ToolTipRole);
    }
    QPushButton* toggle = make_button({}, "quick_match", [this, &match, game] {
        if (match.is_on()) {
            match.cancel();
        } else {
            emit requested(settings_of(chosen<proto::Preset>(game)));
        }
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(game, 1);
    row->addWidget(toggle);

    const auto show_state = [&match, game, toggle] {
        toggle->setText(match.is_on() ? t("Stop loo&king") : t("&Quick match"));
        game->setEnabled(!match.is_on());
    };
    connect(&match, &QuickMatch::changed, this, show_state);
    show_state();
}

}  // namespace gomoku::desktop
