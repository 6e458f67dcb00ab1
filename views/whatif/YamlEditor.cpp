#include "whatif/YamlEditor.h"

#include "common/QtText.h"
#include "look/Marks.h"
#include "presentation/Differences.h"
#include "whatif/EditLines.h"

#include <QCompleter>
#include <QListView>
#include <QRegularExpression>
#include <QTextBlock>

namespace schedscope::views {

YamlEditor::YamlEditor(SceneLoader& scenes, SceneEditor& editor)
    : scenes_(scenes), editor_(editor), kind_(newCombo("kind", tr("Kind"))), name_(new QLineEdit),
      chooser_(widgetOf(newRow({kind_, name_, newButton("closeEditor", tr("Close"), [this] { Q_EMIT closed(); })}))),
      text_(new YamlText), differences_(new QPlainTextEdit), fault_(newPlainLabel()) {
    std::ranges::for_each(allKinds(), [this](const KindInfo& info) { kind_->addItem(toQt(info.uniqueName())); });
    auto* completer = new QCompleter(&names_, this);
    completer->setFilterMode(Qt::MatchContains);
    qobject_cast<QListView*>(completer->popup())->setUniformItemSizes(true);
    name_->setCompleter(completer);
    name_->setAccessibleName(tr("Name"));
    name_->setPlaceholderText(tr("namespace/name"));
    differences_->setObjectName("differences");
    differences_->setAccessibleName(tr("Changed lines"));
    differences_->setFont(fontOf(Type::Code));
    differences_->setReadOnly(true);
    differences_->setLineWrapMode(QPlainTextEdit::NoWrap);
    differences_->setMaximumHeight(gap(28));
    differences_->hide();
    fault_->setObjectName("fault");
    fault_->setForegroundRole(QPalette::PlaceholderText);
    QPushButton* submit = newButton("tryYaml", tr("Try"), [this] { this->submit(); });
    addAction({}, Qt::CTRL | Qt::Key_Return, submit, &QAbstractButton::click)
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    QHBoxLayout* last = newRow({fault_, submit});
    last->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(chooser_);
    layout->addWidget(text_, 1);
    layout->addWidget(differences_);
    layout->addLayout(last);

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
    text_->setFocus();
}

void YamlEditor::editEssentials(const Pod& pod) {
    chooser_->hide();
    layout()->setContentsMargins({});
    text_->setFont(fontOf(Type::Code, fontOf(font().pointSizeF() < 11 ? Type::Title : Type::Body)));
    if (const Document essentials = essentialsOf(pod); std::exchange(essentials_, essentials) != essentials) {
        showText(editableYamlOf(essentials));
    }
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
    showText(editableYamlOf(object == nullptr ? blank : object->document));
}

void YamlEditor::showText(const std::string& yaml) {
    original_ = yaml;
    text_->setPlainText(toQt(yaml));
    check();
}

void YamlEditor::showDifferences() {
    differences_->clear();
    QTextCursor cursor(differences_->document());
    for (const std::string& line : changedLines(original_, text_->toPlainText().toStdString())) {
        QTextCharFormat format;
        format.setForeground(inkOf(line.starts_with('+') ? Tone::Plain : Tone::Faint));
        format.setFontStrikeOut(line.starts_with('-'));
        cursor.insertText((cursor.atStart() ? "" : "\n") + toQt(line), format);
    }
    differences_->setVisible(!differences_->document()->isEmpty());
}

std::optional<std::vector<std::string>> YamlEditor::check() {
    text_->setExtraSelections({});
    showDifferences();
    try {
        const EditLines edits =
            editsToYaml(*scenes_.current()->workspace.cluster, "YAML", text_->toPlainText().toStdString(), essentials_);
        fault_->setText(!edits.empty()         ? QString()
                        : essentials_.isNull() ? tr("Change it as a what-if, or rename it to make a copy.")
                                               : tr("You can edit it."));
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
