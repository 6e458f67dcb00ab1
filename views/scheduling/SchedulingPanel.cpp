#include "scheduling/SchedulingPanel.h"

#include "common/Controls.h"
#include "common/QtText.h"
#include "diagnosis/Summary.h"
#include "look/Theme.h"
#include "model/Fields.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace schedscope::views {
namespace {

/// A button takes `&` for the mark of a shortcut.
QString nameOnButton(const Symbol& name) {
    return toQt(name).replace('&', "&&");
}

} // namespace

SchedulingPanel::SchedulingPanel(SceneLoader& scenes, Selection& selection, SchedulingControl& control)
    : scenes_(scenes), selection_(selection), control_(control), question_(newPlainLabel()),
      approve_(newButton("approve", {}, [this] { control_.decide(ProposalReply::Choice::Approve); })),
      redirect_(
          newButton("redirect", {}, [this] { control_.decide(ProposalReply::Choice::Approve, selection_.node()); })),
      skip_(newButton("skip", tr("Skip"), [this] { control_.decide(ProposalReply::Choice::Skip); })),
      run_(newButton("run", tr("Let it run"), [this] { control_.setRunsFreely(run_->isChecked()); })),
      bind_(newButton("bind", {}, [this] { control_.bind(selection_.pod(), selection_.node()); })),
      log_(new QPlainTextEdit) {
    question_->setObjectName("question");
    log_->setPlainText(control.logLines().join('\n'));
    run_->setCheckable(true);
    approve_->setDefault(true);
    question_->setFont(fontOf(Type::Strong));
    addAction({}, Qt::Key_F8, approve_, &QAbstractButton::click);
    approve_->setToolTip(actions().back()->shortcut().toString());
    log_->setObjectName("log");
    log_->setReadOnly(true);
    log_->setAccessibleName(tr("Writes to the cluster"));
    log_->setFixedHeight(5 * fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(question_);
    layout->addLayout(newRow({approve_, bind_, redirect_, skip_, nullptr, run_}));
    layout->addWidget(log_);
    setFrameShape(QFrame::StyledPanel);

    connect(&control, &SchedulingControl::changed, this, &SchedulingPanel::refresh);
    connect(&selection, &Selection::changed, this, &SchedulingPanel::refresh);
    connect(&control, &SchedulingControl::logged, log_, &QPlainTextEdit::appendPlainText);
    connect(&control, &SchedulingControl::needsForce, this, &SchedulingPanel::confirmForce);
    hide();
    QMetaObject::invokeMethod(this, &SchedulingPanel::refresh, Qt::QueuedConnection);
}

void SchedulingPanel::refresh() {
    const bool isOn = control_.isOn();
    const Decision* decision = control_.proposal() ? control_.proposal()->decision.get() : nullptr;
    const Symbol& selected = selection_.node();
    const Symbol best = decision == nullptr ? Symbol() : decision->nameOf(*decision->selectedNode());
    const auto other =
        decision == nullptr || selected == best ? std::nullopt : decision->cluster->nodes().find(selected);
    const bool mayRedirect = other && contains(decision->feasible, *other);
    const bool mayWrite = isOn && control_.obstacle().isEmpty();
    if (decision == nullptr) {
        question_->setText(!isOn      ? tr("Scheduling is off.")
                           : mayWrite ? tr("No pod is waiting for a decision.")
                                      : control_.obstacle());
    } else {
        question_->setText(
            toQt(decision->preemption
                     ? Text::tr("%1 fits only by preemption. %2", decision->pod.key(),
                                whomItEvicts(*decision, *decision->preemption))
                     : Text::tr("%1 waits at Permit, reserved on %2. Select another node that fits to send it there.",
                                decision->pod.key(), best)));
    }
    approve_->setText(decision != nullptr && decision->preemption ? tr("Delete the victims")
                                                                  : tr("Approve %1").arg(nameOnButton(best)));
    approve_->setVisible(decision != nullptr);
    approve_->setEnabled(decision != nullptr && mayWrite);
    redirect_->setText(tr("Use %1 instead").arg(nameOnButton(selected)));
    redirect_->setVisible(mayRedirect && mayWrite);
    skip_->setVisible(decision != nullptr);
    run_->setVisible(isOn);
    run_->setChecked(isOn && run_->isChecked());

    const SymbolPair& name = selection_.pod();
    const Pod* pod = isOn ? scenes_.current()->workspace.cluster->find<Pod>(name.first, name.second) : nullptr;
    const bool mayBind = mayWrite && decision == nullptr && pod != nullptr && pod->isWaiting() && !control_.isBinding();
    bind_->setText(selected.empty() ? tr("Bind %1").arg(nameOnButton(name.second))
                                    : tr("Bind %1 to %2").arg(nameOnButton(name.second), nameOnButton(selected)));
    bind_->setVisible(mayBind);
    bind_->setDefault(mayBind);
    setVisible(isOn || (!log_->document()->isEmpty() && scenes_.current()->live));
}

void SchedulingPanel::confirmForce(const QString& objections, const std::function<void()>& force) {
    ask(this, tr("Bind it all the same?"),
        tr("%1\n\nThe API server checks none of this. Bind it all the same?").arg(objections), force);
}

} // namespace schedscope::views
