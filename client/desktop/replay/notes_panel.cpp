#include "client/desktop/replay/notes_panel.hpp"

#include <utility>

#include "client/desktop/board/stone.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

NotesPanel::NotesPanel()
    : comment_(new QPlainTextEdit),
      branches_title_(make_label(t("It goes on with"), "muted")),
      branches_(new QListWidget) {
    set_role(this, "card");
    comment_->setObjectName("comment");
    comment_->setAccessibleName(t("Comment"));
    comment_->setTabChangesFocus(true);
    comment_->setMinimumHeight(72);
    comment_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    branches_->setObjectName("branches");
    branches_->setAccessibleName(branches_title_->text());
    branches_->setFlow(QListView::LeftToRight);
    branches_->setWrapping(true);
    branches_->setResizeMode(QListView::Adjust);
    branches_->setSelectionMode(QListView::NoSelection);
    branches_->setFocusPolicy(Qt::NoFocus);
    branches_->setGridSize({94, 26});
    branches_->setMinimumHeight(28);
    branches_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->addWidget(comment_, 2);
    layout->addWidget(branches_title_);
    layout->addWidget(branches_, 1);
    connect(comment_, &QPlainTextEdit::textChanged, this,
            [this] { emit comment_typed(comment_->toPlainText().toStdString()); });
    connect(branches_, &QListWidget::clicked, this,
            [this](const QModelIndex& item) { emit branch_chosen(record::NodeId{item.data(Qt::UserRole).toUInt()}); });
}

void NotesPanel::show_replay(const Replay& replay) {
    show_comment(replay);
    show_branches(replay.study());

    // These go by the whole record, so that nothing jumps from step to step.
    const record::Tree& tree = replay.study().tree();
    const std::vector<record::NodeId> main_line = tree.line_through(record::Tree::root);
    const bool has_variations =
        std::ranges::any_of(main_line, [&](record::NodeId node) { return tree.has_siblings(node); });
    const bool has_comments =
        !replay.study().game().comment.empty() ||
        std::ranges::any_of(main_line, [&](record::NodeId node) { return !tree.notes(node).comment.empty(); });
    branches_title_->setHidden(!has_variations);
    branches_->setHidden(!has_variations);
    setHidden(!replay.tool() && !has_variations && !has_comments);
}

void NotesPanel::show_comment(const Replay& replay) {
    const Study& study = replay.study();
    QString text = QString::fromStdString(study.notes().comment);
    const bool is_at_an_end = study.step() == 0 || (!study.fork() && study.node() == study.line().back());
    if (!replay.tool() && is_at_an_end) text += "\n\n" + QString::fromStdString(study.game().comment);
    text.replace('\b', '\n');  // It ends a title in RenLib's comments.
    if (!replay.tool()) text = text.trimmed();

    const QSignalBlocker not_typed(comment_);
    if (text != comment_->toPlainText()) comment_->setPlainText(text);
    if (std::exchange(commented_, study.node()) != study.node()) comment_->document()->clearUndoRedoStacks();
    comment_->setReadOnly(!replay.tool());
    comment_->setFocusPolicy(replay.tool() ? Qt::StrongFocus : Qt::NoFocus);
    comment_->setPlaceholderText(replay.tool() ? t("Type a comment on this position") : t("No comment here"));
    comment_->viewport()->update();  // Qt does not, for a new placeholder.
}

void NotesPanel::show_branches(const Study& study) {
    const record::Notes notes = study.notes();
    branches_->clear();
    for (const record::NodeId node : study.branches(study.node())) {
        const auto play = study.tree().play(node);
        QString text = ReplayWording::step_name(study.tree(), node);
        if (play && play->move && notes.labels.contains(*play->move))
            text += " · " + QString::fromStdString(notes.labels.at(*play->move)).simplified().left(3);
        auto* item = new QListWidgetItem(text, branches_);
        if (play) item->setIcon(stone_icon(play->color, 14, devicePixelRatioF()));
        item->setData(Qt::UserRole, static_cast<uint>(node));
    }
    branches_title_->setText(branches_->count() > 0 ? t("It goes on with") : t("This line ends here"));
}

}  // namespace gomoku::desktop
