#include "client/desktop/start/new_game_dialog.hpp"

#include <QScopedValueRollback>

#include "client/desktop/look/choices.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"
#include "common/computer/levels.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {
namespace {

using std::chrono::seconds;
using Minutes = std::chrono::duration<double, std::chrono::minutes::period>;

template <typename Widget>
Widget* make_named(const char* name) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    return widget;
}

int whole_seconds(Duration time) {
    return static_cast<int>(std::chrono::floor<seconds>(time).count());
}

}  // namespace

NewGameDialog::NewGameDialog(Kind kind, QWidget* parent)
    : QDialog(parent),
      kind_(kind),
      form_(new QFormLayout),
      opponent_(make_named<QLineEdit>("opponent")),
      level_(make_named<QComboBox>("level")),
      place_(make_named<QComboBox>("place")),
      preset_(make_named<QComboBox>("preset")),
      rule_(make_named<QComboBox>("rule")),
      opening_(make_named<QComboBox>("opening")),
      size_(make_named<QComboBox>("size")),
      fouls_(make_named<QComboBox>("fouls")),
      minutes_(make_named<QDoubleSpinBox>("minutes")),
      increment_(make_named<QSpinBox>("increment")),
      per_turn_(make_named<QSpinBox>("per_turn")),
      color_(make_named<QComboBox>("color")),
      delay_(make_named<QComboBox>("delay")),
      rated_(make_named<QCheckBox>("rated")),
      undo_(new QCheckBox(kind == Kind::computer ? t("Allow undo") : t("Allow undo, with consent"))),
      public_(new QCheckBox(t("Show in the list of public rooms"))),
      password_(make_named<QLineEdit>("password")) {
    const std::array titles{t("Create a room"), t("Play at one computer"), t("Play the computer"),
                            t("Challenge a player")};
    QVBoxLayout* layout = set_up_dialog(this, titles.at(static_cast<std::size_t>(kind)), 460);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(form_);
    form_->setSpacing(10);
    add_opponent_rows();
    add_game_rows();
    add_clock_rows();
    add_room_rows();
    show_rows();
    const std::array verbs{t("Create"), t("Start"), t("Start"), t("Challenge")};
    layout->addLayout(make_dialog_buttons(this, verbs.at(static_cast<std::size_t>(kind)), [this] {
        if (kind_ == Kind::challenge && opponent().empty()) {
            opponent_->setFocus();
        } else {
            accept();
        }
    }));
    (kind == Kind::computer ? level_ : preset_)->setFocus();
    if (kind == Kind::challenge) {
        choose(color_, proto::ColorChoice::random);
        opponent_->setFocus();
    }
    show_game(settings_of(proto::Preset::casual));

    const auto on_change = [this] {
        if (!is_showing_) show_game(game());
    };
    for (QComboBox* box : {rule_, opening_, size_, fouls_}) connect(box, &QComboBox::activated, this, on_change);
    for (QSpinBox* box : {increment_, per_turn_}) connect(box, &QSpinBox::valueChanged, this, on_change);
    connect(minutes_, &QDoubleSpinBox::valueChanged, this, on_change);
    connect(undo_, &QCheckBox::clicked, this, on_change);
    connect(place_, &QComboBox::currentIndexChanged, this, &NewGameDialog::show_rows);
    connect(preset_, &QComboBox::activated, this, [this] { show_game(settings_of(chosen<proto::Preset>(preset_))); });
}

void NewGameDialog::resume(const ComputerGame& last, bool has_server) {
    choose(level_, last.create.computer.value());
    choose(place_, last.offline || !has_server);
    place_->setEnabled(has_server);
    choose(color_, last.create.color);
    public_->setChecked(last.create.settings.is_public);
    show_game(last.create.settings);
}

void NewGameDialog::offer_rating(const Standing& standing) {
    rated_->setText(standing.is_member() ? t("Rated game") : t("A rated game needs an account."));
    rated_->setEnabled(standing.is_member());
    form_->setRowVisible(rated_, standing.has_accounts());
}

void NewGameDialog::set_opponent(const QString& name) {
    opponent_->setText(name);
    opponent_->setEnabled(false);
    preset_->setFocus();
}

void NewGameDialog::amend(const proto::request::Challenge& refused) {
    opponent_->setText(QString::fromStdString(refused.player));
    opponent_->selectAll();
    QLabel* problem = make_problem_label(opponent_, "opponent_problem");
    form_->insertRow(1, QString(), problem);
    show_unless_empty(problem, t("No account has such a name."));
    choose(color_, refused.color);
    choose(delay_, whole_seconds(refused.settings.spectator_delay));
    rated_->setChecked(refused.settings.rated);
    public_->setChecked(refused.settings.is_public);
    show_game(refused.settings);
}

proto::request::Create NewGameDialog::choice() const {
    proto::request::Create create{.settings = game(), .color = chosen<proto::ColorChoice>(color_)};
    create.settings.is_public = public_->isChecked();
    create.settings.rated = rated_->isChecked();
    create.settings.spectator_delay = seconds(chosen<int>(delay_));
    if (!password_->text().isEmpty()) create.password = password_->text().toStdString();
    if (kind_ == Kind::computer) create.computer = chosen<int>(level_);
    return create;
}

bool NewGameDialog::is_offline() const {
    return kind_ == Kind::shared_board || chosen<bool>(place_);
}

void NewGameDialog::add_opponent_rows() {
    const std::array levels{t("1: beginner"), t("2: easy"),      t("3: medium"),
                            t("4: hard"),     t("5: very hard"), t("6: strongest")};
    static_assert(levels.size() == computer::max_level - computer::min_level + 1);
    for (const QString& level : levels) add_choice(level_, level, computer::min_level + level_->count());
    add_choice(place_, t("On the server, which keeps the game"), false);
    add_choice(place_, t("Offline, on this computer"), true);
    opponent_->setPlaceholderText(t("An account's name"));
    form_->addRow(t("Opponent"), opponent_);
    form_->addRow(t("Level"), level_);
    form_->addRow(t("Where"), place_);
}

void NewGameDialog::add_game_rows() {
    preset_->setPlaceholderText(t("Custom"));
    for (const proto::Preset preset : proto::all_presets) add_choice(preset_, RulesWording::preset(preset), preset);
    for (const auto& name : names<Rule>) add_choice(rule_, RulesWording::rule_in_full(name.value), name.value);
    add_choice(fouls_, t("Marked and refused"), Fouls::refuse);
    add_choice(fouls_, t("Unmarked, and they lose"), Fouls::lose);
    form_->addRow(t("Game"), preset_);
    form_->addRow(t("Rule"), rule_);
    form_->addRow(t("Opening"), opening_);
    form_->addRow(t("Board size"), size_);
    form_->addRow(t("Forbidden moves"), fouls_);
}

void NewGameDialog::add_clock_rows() {
    minutes_->setDecimals(1);
    minutes_->setMaximum(Minutes(TimeControl::longest).count());
    minutes_->setSpecialValueText(t("No clock"));
    per_turn_->setSpecialValueText(t("None"));
    for (QSpinBox* box : {increment_, per_turn_}) box->setMaximum(whole_seconds(TimeControl::longest));
    for (QAbstractSpinBox* box : std::initializer_list<QAbstractSpinBox*>{minutes_, increment_, per_turn_})
        box->setKeyboardTracking(false);
    form_->addRow(t("Minutes each"), minutes_);
    form_->addRow(t("Seconds added a turn"), increment_);
    form_->addRow(t("Most seconds a turn"), per_turn_);
}

void NewGameDialog::add_room_rows() {
    add_choice(color_, t("Black, who opens"), proto::ColorChoice::black);
    add_choice(color_, Wording::color(Color::white), proto::ColorChoice::white);
    add_choice(color_, t("Random"), proto::ColorChoice::random);
    add_choice(delay_, t("None"), 0);
    for (const int delay : {10, 30, 60, 2 * 60, 5 * 60, 15 * 60, whole_seconds(proto::Settings::longest_delay)})
        add_choice(delay_, RulesWording::span(seconds(delay)), delay);
    undo_->setObjectName("allow_undo");
    public_->setObjectName("public");
    public_->setChecked(true);
    password_->setPlaceholderText(t("None"));
    password_->setMaxLength(proto::max_password_length);

    form_->addRow(t("My colour"), color_);
    form_->addRow(t("Password"), password_);
    form_->addRow(t("Spectator delay"), delay_);
    form_->addRow(QString(), rated_);
    form_->setRowVisible(rated_, false);
    form_->addRow(QString(), undo_);
    form_->addRow(QString(), public_);
}

void NewGameDialog::show_rows() {
    for (QComboBox* box : {level_, place_}) form_->setRowVisible(box, kind_ == Kind::computer);
    form_->setRowVisible(opponent_, kind_ == Kind::challenge);
    form_->setRowVisible(color_, kind_ != Kind::shared_board);
    form_->setRowVisible(undo_, kind_ != Kind::shared_board);
    form_->setRowVisible(password_, kind_ == Kind::room);
    form_->setRowVisible(delay_, kind_ == Kind::room || kind_ == Kind::challenge);
    form_->setRowVisible(public_, !is_offline());
}

proto::Settings NewGameDialog::game() const {
    proto::Settings settings{
        .rule = chosen<Rule>(rule_), .size = chosen<int>(size_), .opening = chosen<Opening>(opening_)};
    settings.undo = undo_->isChecked();
    if (settings.rule == Rule::renju) settings.fouls = chosen<Fouls>(fouls_);
    if (minutes_->value() > 0) {
        settings.clock =
            TimeControl{std::chrono::round<Duration>(Minutes(minutes_->value())), seconds(increment_->value())};
        if (per_turn_->value() > 0) settings.clock->per_turn = seconds(per_turn_->value());
    }
    return settings;
}

void NewGameDialog::show_game(const proto::Settings& settings) {
    const QScopedValueRollback showing(is_showing_, true);
    const Rules rules = rules_of(settings);
    choose(rule_, rules.rule);
    opening_->clear();
    for (const auto& name : names<Opening>) {
        if (fits(name.value, rules.rule)) add_choice(opening_, RulesWording::opening(name.value), name.value);
    }
    choose(opening_, rules.opening);
    size_->clear();
    for (int size = min_board_size; size <= max_board_size; ++size) {
        if (fits(size, rules.rule, chosen<Opening>(opening_))) add_choice(size_, QString("%1×%1").arg(size), size);
    }
    if (!choose(size_, rules.size)) choose(size_, default_board_size);
    choose(fouls_, rules.fouls);
    undo_->setChecked(rules.undo);

    const TimeControl clock = rules.clock.value_or(TimeControl{});
    minutes_->setValue(Minutes(clock.initial).count());
    increment_->setValue(whole_seconds(clock.increment));
    per_turn_->setValue(whole_seconds(clock.per_turn.value_or(Duration::zero())));
    form_->setRowVisible(fouls_, rules.rule == Rule::renju);
    for (QSpinBox* box : {increment_, per_turn_}) form_->setRowVisible(box, rules.clock.has_value());

    preset_->setCurrentIndex(-1);
    for (const proto::Preset preset : proto::all_presets) {
        if (settings_of(preset) == game()) choose(preset_, preset);
    }
}

}  // namespace gomoku::desktop
