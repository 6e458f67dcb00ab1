#include "common/ObjectMenu.h"

#include "common/QtText.h"
#include "whatif/ShellWords.h"

#include <QAbstractItemView>
#include <QMenu>

namespace schedscope::views {

namespace {

class ObjectMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(schedscope::views::ObjectMenu)

public:
    ObjectMenu(Session& session, QWidget* parent) : QMenu(parent), session_(session) {
        setObjectName("objectMenu");
        setAttribute(Qt::WA_DeleteOnClose);
    }

    void addWorkload(const Owner& owner) {
        addExplain({owner});
        if (owner.kind == Kind::Deployment || owner.kind == Kind::StatefulSet || owner.kind == Kind::ReplicaSet) {
            addStart(tr("&Scale…"), {"scale", owner.str(), "-n", owner.ns.str(), "--replicas"});
        }
        addCommon(owner.kind, {owner.ns, owner.name});
    }

    void addPod(const SymbolPair& pod) {
        addExplain({{}, pod});
        addCommon(Kind::Pod, pod);
    }

    void addNode(const Node& node) {
        const std::string name = node.name.str();
        add(tr("&Inspect the node"), [node = node.name](Session& session) { session.selection.selectNode(node); });
        addEdit(tr("&Drain"), {"drain", name});
        addEdit(node.unschedulable ? tr("Unc&ordon") : tr("C&ordon"),
                {node.unschedulable ? "uncordon" : "cordon", name});
        addStart(tr("&Taint…"), {"taint", "nodes", name});
        addEdit(tr("&Fail"), {"fail", name});
        addCommon(Kind::Node, {{}, node.name});
    }

private:
    void add(const QString& title, std::function<void(Session&)> act) {
        addAction(title, this, [this, act = std::move(act)] { act(session_); });
    }

    void addExplain(const Target& target) {
        add(tr("E&xplain"), [target](Session& session) {
            session.selection.select(target);
            Q_EMIT session.notifier.viewWanted("why");
        });
    }

    void addEdit(const QString& title, const std::vector<std::string>& words) {
        add(title, [line = joinShellWords(words)](Session& session) { session.editor.addEdits({line}); });
    }

    void addStart(const QString& title, const std::vector<std::string>& words) {
        add(title, [line = toQt(joinShellWords(words) + ' ')](Session& session) {
            Q_EMIT session.notifier.editStarted(line);
        });
    }

    void addCommon(std::optional<Kind> kind, const SymbolPair& name) {
        if (kind) {
            add(tr("&Edit"),
                [kind = *kind, name](Session& session) { Q_EMIT session.notifier.objectWanted(kind, name); });
        }
        add(tr("Copy the &name"), [text = name.second](Session&) { copyText(text); });
        addSeparator();
    }

    Session& session_;
};

} // namespace

void showObjectMenu(Session& session, const Target& target, QWidget* widget, const QPoint& globalPlace) {
    auto* menu = new ObjectMenu(session, widget);
    if (const Node* node = session.scenes.current()->workspace.cluster->find<Node>(target.node)) {
        menu->addNode(*node);
    } else if (target.workload) {
        menu->addWorkload(*target.workload);
    } else if (!target.pod.second.empty()) {
        menu->addPod(target.pod);
    }
    menu->addActions(widget->actions());
    menu->popup(globalPlace);
}

void offerObjectMenu(Session& session, QAbstractItemView* view, std::function<Target(const QModelIndex&)> targetOf) {
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, view,
                     [&session, view, targetOf = std::move(targetOf)](const QPoint& place) {
                         const QModelIndex index = view->indexAt(place);
                         showObjectMenu(session, index.isValid() ? targetOf(index) : Target(), view,
                                        view->viewport()->mapToGlobal(place));
                     });
}

} // namespace schedscope::views
