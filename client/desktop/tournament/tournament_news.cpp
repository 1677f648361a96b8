#include "client/desktop/tournament/tournament_news.hpp"

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

TournamentNews::TournamentNews(RemoteLink& link, QWidget* parent)
    : QWidget(parent), link_(link), inbox_(link.tournament_inbox()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);

    // The rooms are copied, since going there takes them out of the inbox.
    const auto follow = [this] { emit room_chosen(std::string(inbox_.summonses().front().room)); };
    const auto ignore = [this] { inbox_.drop_summons(std::string(inbox_.summonses().front().room)); };
    summons_ = add_strip(layout, "summons",
                         {make_button(t("Go to my board"), "follow_summons", follow, "lit"),
                          make_button(t("Hide"), "dismiss_summons", ignore, "quiet")});

    notice_ =
        add_strip(layout, "tournament_notice",
                  {make_button(t("OK"), "dismiss_tournament_notice", [this] { inbox_.dismiss_notice(); }, "quiet")});

    const auto visit = [this] { emit room_chosen(std::string(inbox_.calls().front().room.value())); };
    const auto answer = [this] {
        open_tournament_page(link_.session().archive().value(),
                             QString::fromStdString(inbox_.calls().front().tournament));
    };
    callers_board_ = make_button(t("Go to the board"), "callers_board", visit, "lit");
    call_ = add_strip(layout, "arbiter_call",
                      {callers_board_, make_button(t("Answer in the browser"), "answer_call", answer, "quiet"),
                       make_button(t("OK"), "dismiss_call", [this] { inbox_.dismiss_call(); }, "quiet")});

    connect(&inbox_, &TournamentInbox::changed, this, &TournamentNews::refresh);
    connect(&link, &Link::connection_changed, this, &TournamentNews::refresh);
    connect(&link, &Link::room_changed, this, &TournamentNews::refresh);
    refresh();
}

void TournamentNews::refresh() {
    const bool is_summoned = !inbox_.summonses().empty() && link_.session().is_connected() && !link_.is_entering();
    show_strip(summons_, is_summoned
                             ? t("Your game in round {round} has begun.", {{"round", inbox_.summonses().front().round}})
                             : QString());
    const auto& notice = inbox_.notice();
    show_strip(notice_, notice ? t("{name}: {text}", {{"name", QString::fromStdString(notice->name)},
                                                      {"text", QString::fromStdString(notice->text)}})
                               : QString());
    show_call();
}

void TournamentNews::show_call() {
    if (inbox_.calls().empty()) {
        show_strip(call_, {});
        return;
    }
    const proto::ArbiterCalled& call = inbox_.calls().front();
    QStringList text{
        t("{name} calls the arbiter of {tournament}.",
          {{"name", QString::fromStdString(call.entrant)}, {"tournament", QString::fromStdString(call.name)}})};
    if (inbox_.calls().size() > 1) text << t("More calls: {count}", {{"count", inbox_.calls().size() - 1}});
    show_strip(call_, text.join(' '));
    callers_board_->setVisible(call.room && !(link_.room() && link_.room()->state.code == call.room));
}

}  // namespace gomoku::desktop
