#include "client/desktop/tournament/tournament_list.hpp"

#include <utility>

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/tournament/tournament_wording.hpp"

namespace gomoku::desktop {
namespace {

/// Several times what a server sends. Each row costs widgets, so a reply must not decide their number.
constexpr qsizetype max_tournament_rows = 100;
constexpr int tournament_row_height = 62;

}  // namespace

TournamentList::TournamentList(RemoteLink& link)
    : link_(link),
      archive_(link.session().timing()),
      identity_(link.session().identity()),
      browse_(make_button(
          t("All tournaments, in the browser"), "browse_tournaments",
          [this] { open_page(link_.session().archive().value(), "tournaments"); }, "link")) {
    layout()->addWidget(browse_);
    connect(&link.session(), &Session::standing_changed, this, &TournamentList::follow_player);
    connect(&link, &RemoteLink::restored, this, &TournamentList::load);
    connect(&archive_, &ArchiveClient::facts_came, this, &TournamentList::show_page);
    connect(&archive_, &ArchiveClient::failed, this, [this](const FetchTrouble& trouble) {
        show_instead(ReplayWording::trouble(trouble, t("This server holds no tournaments.")), "bad");
    });
    connect(this, &PagedList::turned, this, [this] {
        show_instead({});
        load();
    });
}

void TournamentList::showEvent(QShowEvent* /*event*/) {
    load();
}

void TournamentList::follow_player() {
    if (std::exchange(identity_, link_.session().identity()) == identity_) return;
    archive_.cancel();
    return_to_first_page();
    show_instead({});
    browse_->setVisible(identity_.has_value());
    if (!identity_) load();
}

void TournamentList::load() {
    if (!isVisible()) return;
    browse_->setVisible(identity_.has_value());
    if (!identity_) {
        show_instead(t("Connect to a server to see its tournaments."));
        return;
    }
    if (shown_.empty()) show_instead(t("Loading…"));
    archive_.fetch_tournaments(link_.session().archive().value(), identity_->player, cursor());
}

void TournamentList::show_page(const QJsonObject& page) {
    const QJsonArray headings = page["tournaments"].toArray();
    if (headings.empty()) {
        show_instead(t("The tournaments that you enter are kept here. To open one, paste its link as a room code."));
        return;
    }
    if (headings == shown_) return;
    show_instead({});
    shown_ = headings;
    for (qsizetype index = 0; index < std::min(headings.size(), max_tournament_rows); ++index)
        rows()->addWidget(build_row(headings[index].toObject()));
    chain_tab_order();
    show_pager(page["next"].isString() ? std::optional(page["next"].toString().toStdString()) : std::nullopt);
}

QWidget* TournamentList::build_row(const QJsonObject& heading) {
    const auto word = [&heading](const char* key) { return heading[key].toString().toStdString(); };
    const auto status = from_name<tournament::Status>(word("status"));
    QStringList facts;
    if (const auto system = from_name<tournament::System>(word("system"))) facts << TournamentWording::system(*system);
    const int entrants = heading["entrant_count"].toInt();
    facts << (heading["rank"].isDouble()
                  ? t("Place {rank} of {count}", {{"rank", heading["rank"].toInt()}, {"count", entrants}})
                  : t("Entrants: {count}", {{"count", entrants}}));

    QLabel* name = make_elided_label("strong", "listed_tournament");
    name->setText(heading["name"].toString());
    QLabel* details = make_elided_label("muted", "listed_facts");
    details->setText(facts.join(" · "));
    QLabel* progress = make_label(
        status ? TournamentWording::progress(*status, heading["round"].toInt(), heading["rounds"].toInt()) : QString(),
        status == tournament::Status::running ? "good" : "muted", "listed_progress");
    progress->setWordWrap(false);

    const auto open = [this, id = word("id")] { link_.tournament().open(id); };
    QPushButton* row = make_button({}, "tournament_row", open, "tile");
    row->setFixedHeight(tournament_row_height);
    row->setAccessibleName(name->text() + ", " + progress->text());
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins(14, 9, 14, 9);
    layout->setVerticalSpacing(0);
    layout->addWidget(name, 0, 0);
    layout->addWidget(details, 1, 0);
    layout->addWidget(progress, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    return row;
}

void TournamentList::show_instead(const QString& text, const char* role) {
    shown_ = {};
    clear_layout(rows());
    show_placeholder(text, role);
    show_pager(std::nullopt);
}

}  // namespace gomoku::desktop
