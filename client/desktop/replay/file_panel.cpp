#include "client/desktop/replay/file_panel.hpp"

#include <QListView>
#include <QPlainTextEdit>

#include "client/desktop/look/choices.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {
namespace {

/// A scrolling panel squeezes whatever stands beside a label that wraps.
constexpr int least_box_height = 34;

/// Words a game only when it comes into view, since a file may hold very many.
class FileGames final : public QAbstractListModel {
public:
    FileGames(const Viewer& viewer, QObject* parent)
        : QAbstractListModel(parent), viewer_(viewer), count_(static_cast<int>(viewer.file()->reading.games.size())) {}

    int rowCount(const QModelIndex& /*parent*/) const override { return count_; }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& file = viewer_.file();  // It may have changed, if this model is about to be deleted.
        if (role != Qt::DisplayRole || !file || index.row() >= std::ssize(file->reading.games)) return {};
        return ReplayWording::entry(index.row() + 1, proto::from_record(file->reading.games[index.row()].record));
    }

private:
    const Viewer& viewer_;
    int count_;
};

bool is_in_doubt_of_encoding(const GameFile& file) {
    return file.chosen_encoding || !file.reading.encoding.starts_with("UTF");
}

void let_fill_the_rest(QWidget* list, int least_height) {
    list->setMinimumHeight(least_height);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

}  // namespace

bool FilePanel::has_content(const GameFile& file) {
    const auto& games = file.reading.games;
    return games.size() > 1 || games.front().rule_is_assumed || file.chosen_rule || !file.notes().empty() ||
           is_in_doubt_of_encoding(file);
}

FilePanel::FilePanel(Viewer& viewer) : viewer_(viewer), rule_(new QComboBox) {
    const GameFile& file = viewer.file().value();
    set_role(this, "card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 10, 10);
    layout->setAlignment(Qt::AlignTop);
    if (file.reading.games.size() > 1) {
        layout->addWidget(
            make_label(t("{count} games", {{"count", file.reading.games.size()}}), "muted", "game_count"));
        layout->addWidget(build_game_list(), 1);
    }
    layout->addWidget(build_rule_choice());  // Under the list, which must stay put as this comes and goes.
    if (is_in_doubt_of_encoding(file)) add_encoding_choice(layout);
    if (const QStringList notes = file.notes(); !notes.empty()) {
        auto* warnings = new QPlainTextEdit(notes.join("\n\n"));
        warnings->setObjectName("warnings");
        warnings->setAccessibleName(t("Warnings"));
        warnings->setReadOnly(true);
        let_fill_the_rest(warnings, 72);
        layout->addWidget(!file.reading.errors.empty()
                              ? make_label(t("Parts of it could not be read"), "bad", "left_out")
                              : make_label(t("Warnings"), "muted"));
        layout->addWidget(warnings, 1);
    }
    connect(&viewer, &Viewer::game_changed, this, &FilePanel::show_rule);
    show_rule();
}

QWidget* FilePanel::build_game_list() {
    auto* list = new QListView;
    list->setObjectName("games");
    list->setAccessibleName(t("Games in the file"));
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setModel(new FileGames(viewer_, list));
    list->setCurrentIndex(list->model()->index(static_cast<int>(viewer_.file()->shown), 0));
    let_fill_the_rest(list, 110);
    connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) { viewer_.choose_game(row.row()); });
    return list;
}

QWidget* FilePanel::build_rule_choice() {
    rule_->setObjectName("file_rule");
    rule_->setAccessibleName(t("Rule"));
    connect(rule_, &QComboBox::activated, this, [this] {
        const auto rule = chosen<Rule>(rule_);
        if (viewer_.is_edited()) show_rule();  // The user will be asked, and may say no.
        viewer_.choose_rule(rule);
    });
    auto* choice = new QWidget;
    choice->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(choice);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->addWidget(make_label(t("It names no rule. Judge it as:"), "muted"));
    layout->addWidget(rule_);
    rule_->setMinimumHeight(least_box_height);
    return choice;
}

void FilePanel::add_encoding_choice(QLayout* layout) {
    const std::vector<std::pair<QString, QString>> encodings{{t("Simplified Chinese"), "GB18030"},
                                                             {t("Traditional Chinese"), "BIG5"},
                                                             {t("Japanese"), "SHIFT_JIS"},
                                                             {t("Korean"), "CP949"},
                                                             {t("Cyrillic"), "WINDOWS-1251"},
                                                             {t("Western European"), "WINDOWS-1252"},
                                                             {t("Central European"), "WINDOWS-1250"},
                                                             {t("Baltic"), "WINDOWS-1257"},
                                                             {"Unicode", "UTF-8"}};
    auto* box = new QComboBox;
    box->setObjectName("file_encoding");
    box->setAccessibleName(t("Encoding"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [script, name] : encodings) box->addItem(script, name);
    const QString current = QString::fromStdString(viewer_.file()->reading.encoding).toUpper();
    if (box->findData(current) < 0) box->insertItem(0, current, current);
    box->setCurrentIndex(box->findData(current));
    connect(box, &QComboBox::activated, this, [this, box, current] {
        const std::string wanted = box->currentData().toString().toStdString();
        if (viewer_.is_edited()) box->setCurrentIndex(box->findData(current));
        viewer_.choose_encoding(wanted);
    });
    layout->addWidget(make_label(t("If its text looks wrong, read it as:"), "muted"));
    layout->addWidget(box);
    box->setMinimumHeight(least_box_height);
}

void FilePanel::show_rule() {
    const GameFile& file = viewer_.file().value();
    const record::ReadGame& game = file.reading.games.at(file.shown);
    rule_->parentWidget()->setHidden(!game.rule_is_assumed && !file.chosen_rule);
    rule_->clear();
    for (const auto& name : names<Rule>) {
        if (fits(game.record.rules.size, name.value, Opening::free))
            add_choice(rule_, RulesWording::rule(name.value), name.value);
    }
    choose(rule_, game.record.rules.rule);
}

}  // namespace gomoku::desktop
