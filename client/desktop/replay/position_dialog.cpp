#include "client/desktop/replay/position_dialog.hpp"

#include <QFormLayout>

#include "client/desktop/look/choices.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

PositionDialog::PositionDialog(QWidget* parent) : QDialog(parent), rule_(new QComboBox), size_(new QComboBox) {
    rule_->setObjectName("rule");
    size_->setObjectName("size");
    for (const auto& name : names<Rule>) add_choice(rule_, RulesWording::rule_in_full(name.value), name.value);
    auto* form = new QFormLayout;
    form->addRow(t("Rule"), rule_);
    form->addRow(t("Board size"), size_);
    QVBoxLayout* layout = set_up_dialog(this, t("Set up a position"), 420);
    layout->addLayout(form);
    layout->addLayout(make_dialog_buttons(this, t("Start")));
    connect(rule_, &QComboBox::currentIndexChanged, this, &PositionDialog::show_sizes);
    show_sizes();
}

Rules PositionDialog::choice() const {
    return {.rule = chosen<Rule>(rule_), .size = chosen<int>(size_)};
}

void PositionDialog::show_sizes() {
    const int before = chosen<int>(size_);
    size_->clear();
    for (int size = min_board_size; size <= max_board_size; ++size) {
        if (fits(size, chosen<Rule>(rule_), Opening::free)) add_choice(size_, QString("%1×%1").arg(size), size);
    }
    if (!choose(size_, before)) choose(size_, default_board_size);
}

}  // namespace gomoku::desktop
