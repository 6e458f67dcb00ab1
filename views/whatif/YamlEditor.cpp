#include "whatif/YamlEditor.h"

#include "common/Marks.h"
#include "common/QtText.h"
#include "whatif/EditLines.h"

#include <QCompleter>
#include <QFontDatabase>
#include <QListView>
#include <QRegularExpression>
#include <QTextBlock>

namespace schedscope::views {

YamlEditor::YamlEditor(SceneLoader& scenes, SceneEditor& editor, QWidget* parent)
    : QDialog(parent), scenes_(scenes), editor_(editor), kind_(newCombo("kind", tr("Kind"))), name_(new QLineEdit),
      text_(new QPlainTextEdit), fault_(newPlainLabel()) {
    setWindowTitle(tr("Edit as a what-if"));
    std::ranges::for_each(allKinds(), [this](const KindInfo& info) { kind_->addItem(toQt(info.uniqueName())); });
    auto* completer = new QCompleter(&names_, this);
    completer->setFilterMode(Qt::MatchContains);
    qobject_cast<QListView*>(completer->popup())->setUniformItemSizes(true);
    name_->setCompleter(completer);
    name_->setAccessibleName(tr("Name"));
    name_->setPlaceholderText(tr("namespace/name"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    text_->setFont(fixed);
    text_->setAccessibleName("YAML");
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    fault_->setObjectName("fault");
    QPushButton* submit = newButton("tryYaml", tr("Try"), [this] { this->submit(); });
    QPushButton* close = newButton("close", tr("Close"), [this] { reject(); });
    submit->setShortcut(Qt::CTRL | Qt::Key_Return);
    for (QPushButton* button : {submit, close}) {
        button->setAutoDefault(false);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(newRow({kind_, name_}));
    layout->addWidget(text_, 1);
    layout->addWidget(fault_);
    layout->addLayout(newRow({nullptr, submit, close}));
    resize(parent->size() * 0.7);

    checking_.setSingleShot(true);
    checking_.setInterval(300);
    connect(&checking_, &QTimer::timeout, this, &YamlEditor::check);
    connect(text_, &QPlainTextEdit::textChanged, &checking_, qOverload<>(&QTimer::start));
    connect(kind_, &QComboBox::activated, this, [this] {
        name_->clear();
        offerNames();
    });
    connect(name_, &QLineEdit::returnPressed, this, &YamlEditor::load);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this, &YamlEditor::load);
}

void YamlEditor::edit(Kind kind, const SymbolPair& name) {
    kind_->setCurrentIndex(static_cast<int>(rowOf(kind)));
    name_->setText(toQt(Text::join({name.first, name.second}, "/")));
    offerNames();
    load();
    show();
    text_->setFocus();
}

void YamlEditor::offerNames() {
    naming_.start(
        {}, [this, scene = scenes_.current(), kind = allKinds()[kind_->currentIndex()].kind](const Progress&) {
            QStringList names;
            std::ranges::transform(scene->workspace.cluster->all(kind), std::back_inserter(names),
                                   [](const Object* object) { return QString::fromStdString(object->key()); });
            return [this, names] { names_.setStringList(names); };
        });
}

void YamlEditor::load() {
    const auto kind = allKinds()[kind_->currentIndex()].kind;
    const QStringList parts = name_->text().trimmed().split('/');
    const Symbol ns(parts.size() > 1 ? parts.front().toStdString() : infoOf(kind).namespaced ? "default" : "");
    const Symbol name(parts.back().toStdString());
    const Object* object = scenes_.current()->workspace.cluster->find(kind, ns, name);
    const Document blank = Document::mapping({{"apiVersion", infoOf(kind).apiVersion}, {"kind", infoOf(kind).name}})
                               .with({"metadata", "name"}, name)
                               .with({"metadata", "namespace"}, ns.empty() ? Document() : ns);
    text_->setPlainText(toQt(editableYamlOf(object == nullptr ? blank : object->document)));
}

std::optional<std::vector<std::string>> YamlEditor::check() {
    text_->setExtraSelections({});
    try {
        const EditLines edits =
            editsToYaml(*scenes_.current()->workspace.cluster, "YAML", text_->toPlainText().toStdString());
        fault_->setText(edits.empty()
                            ? tr("Change it, or give it another name to make a copy. The cluster is never touched.")
                            : QString());
        return edits;
    } catch (const Error& error) {
        static const QRegularExpression place("^YAML:(\\d+)");
        fault_->setText(toQt(error.text()));
        QTextEdit::ExtraSelection mark{QTextCursor(text_->document()->findBlockByNumber(
            std::clamp(place.match(error.what()).captured(1).toInt(), 1, text_->blockCount()) - 1))};
        mark.format.setBackground(tintOf(colourOf(Standing::Unresolvable), 0.35F));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        text_->setExtraSelections({mark});
        return std::nullopt;
    }
}

void YamlEditor::submit() {
    const auto edits = check();
    if (!edits) {
        text_->setTextCursor(text_->extraSelections().front().cursor);
    } else if (!edits->empty()) {
        editor_.addEdits(*edits);
    }
}

} // namespace schedscope::views
