#include "client/desktop/start/quick_match_row.hpp"

#include <QCheckBox>
#include <QGridLayout>

#include "client/desktop/look/choices.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

QuickMatchRow::QuickMatchRow(QuickMatch& match, const Session& session) {
    auto* game = new QComboBox;
    game->setAccessibleName(t("Game for a quick match"));
    game->setObjectName("quick_game");
    for (const proto::Preset preset : proto::all_presets) {
        add_choice(game, RulesWording::preset(preset), preset);
        game->setItemData(game->count() - 1, RulesWording::settings(settings_of(preset)), Qt::ToolTipRole);
    }
    auto* rated = new QCheckBox(t("Rated game"));
    rated->setObjectName("quick_rated");
    QPushButton* toggle = make_button({}, "quick_match", [this, &match, &session, game, rated] {
        if (match.is_on()) {
            match.cancel();
        } else {
            proto::Settings settings = settings_of(chosen<proto::Preset>(game));
            settings.rated = rated->isChecked() && session.standing().is_member();
            emit requested(settings);
        }
    });
    auto* row = new QGridLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setVerticalSpacing(4);
    row->addWidget(game, 0, 0);
    row->addWidget(toggle, 0, 1);
    row->addWidget(rated, 1, 0);
    row->setColumnStretch(0, 1);

    const auto show_state = [&match, &session, game, rated, toggle] {
        toggle->setText(match.is_on() ? t("Stop loo&king") : t("&Quick match"));
        game->setEnabled(!match.is_on());
        rated->setEnabled(!match.is_on());
        rated->setVisible(session.standing().is_member());
    };
    connect(&match, &QuickMatch::changed, this, show_state);
    connect(&session, &Session::standing_changed, this, show_state);
    show_state();
}

}  // namespace gomoku::desktop
