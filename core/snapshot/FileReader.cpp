#include "snapshot/FileReader.h"

#include "model/Parallel.h"
#include "snapshot/Limits.h"
#include "snapshot/PastedLines.h"
#include "snapshot/PieceReader.h"
#include "snapshot/SnapshotHeader.h"
#include "snapshot/WatchEvents.h"
#include "snapshot/describe/Describe.h"

#include <deque>

namespace schedscope {

JsonParser& Parsers::local() {
    const std::lock_guard lock(mutex_);
    return byThread_[std::this_thread::get_id()];
}

namespace {

constexpr std::size_t batchBytes = std::size_t{256} * 1024;
constexpr std::size_t batchesPerCore = 16;
/// What a piece costs beside its text, so that tiny pieces fill a batch too.
constexpr std::size_t pieceOverhead = 512;

/// Enough of an object of a kind that is not kept to check that kind, and nothing of a Secret's data.
const Shape identityMetadata{{{"name", &Shape::whole()}, {"uid", &Shape::whole()}}, false};
const Shape identity{{{"kind", &Shape::whole()}, {"apiVersion", &Shape::whole()}, {"metadata", &identityMetadata}},
                     false};

/// A piece, and what a worker made of it.
struct Work {
    Piece piece;
    FileContents contents;
    Anchors anchors;
    /// What only the document around it can finish: a head, a tail, or an item that does not name its kind.
    std::optional<Document> unfinished;
    bool needsEarlierAnchors = false;
};

class FileReader {
public:
    FileReader(const InputFile& file, const FileRole& role, Parsers& parsers)
        : file_(file), role_(role), parsers_(parsers) {}

    FileContents run() {
        TextInput input(file_.read);
        if (isBundleExtra(file_.isInBundle ? file_.path : "", role_.isOfKnownLayout) ||
            !describe::isDescribeText(input)) {
            return readDocuments(input);
        }
        return describe::readDescribeText(input, file_.name, [this](std::string_view manifests) {
            TextInput rest(readerOf(manifests));
            return readDocuments(rest);
        });
    }

private:
    /// Reading on would only cost time.
    struct Hopeless : std::exception {};

    FileContents readDocuments(TextInput& input) {
        std::optional<Text> fault;
        try {
            if (role_.use == FileRole::Use::ObjectsIfDump && !(input.has(1) && startsLikeDump(input.window()))) {
                return {};
            }
            splitDocuments(input, {[](std::string_view key) { return key == "items" || kindUnderKey(key); },
                                   [this](Piece piece) { take(std::move(piece)); },
                                   [this](auto... line) { passOver(line...); }});
        } catch (const SyntaxError& error) {
            fault = atLine(file_.name, error.line(), error.text());
        } catch (const Hopeless&) {
            return std::move(result_);
        }
        collect();
        if (fault) {
            result_.faults.push_back(*fault);
        }
        pasted_.report(result_, !file_.isInBundle || role_.listsWholeKind);
        return std::move(result_);
    }

    void passOver(LineType type, std::string_view line, std::size_t number) {
        pasted_.add(type, line, number);
        if (role_.use == FileRole::Use::ObjectsIfDump && pasted_.areTooMany()) {
            result_ = {};
            throw Hopeless();
        }
    }

    void take(Piece piece) {
        result_.hasDocuments = true;
        openBytes_ += piece.text.size() + pieceOverhead;
        batches_.back().push_back({std::move(piece)});
        if (openBytes_ < batchBytes) {
            return;
        }
        heldBytes_ += std::exchange(openBytes_, 0);
        if (heldBytes_ >= batchBytes * batchesPerCore * coreCount()) {
            collect();
            if (!result_.faults.empty() && (!file_.isInBundle || result_.objectCount == 0)) {
                throw Hopeless();
            }
        } else {
            workers_.start([this, &batch = batches_.back()] { decodeAll(batch); });
            batches_.emplace_back();
        }
    }

    /// Finishes every piece so far, in the order of the file.
    void collect() {
        decodeAll(batches_.back());
        workers_.wait();
        for (std::vector<Work>& batch : batches_) {
            std::ranges::for_each(batch, [this](Work& work) { finish(work); });
        }
        batches_.assign(1, {});
        heldBytes_ = 0;
    }

    void decodeAll(std::vector<Work>& batch) {
        std::ranges::for_each(batch, [this](Work& work) { decode(work, work.anchors); });
    }

    const Shape* shapeFor(const ObjectSummary& summary, const Piece& piece) const {
        if (piece.role == Piece::Role::Head || piece.role == Piece::Role::Tail || summary.kind.ends_with("List")) {
            return &Shape::whole();
        }
        const auto kind =
            summary.kind.empty() ? impliedKind(piece) : kindNamed(summary.kind, summary.apiVersion, summary.name);
        if (kind || summary.kind.empty()) {
            return summary.isStored ? &Shape::inMemory(kind, summary.isPlacedPod, summary.name) : &Shape::whole();
        }
        return summary.kind == "KubeSchedulerConfiguration" || isSnapshotHeader(summary.kind, summary.name)
                   ? &Shape::whole()
                   : &identity;
    }

    std::optional<Kind> impliedKind(const Piece& piece) const {
        const auto byKey = kindUnderKey(piece.listKey);
        return byKey ? byKey : role_.kind;
    }

    /// Runs on any thread, and touches only `work`.
    void decode(Work& work, Anchors& anchors) const {
        const Piece& piece = work.piece;
        std::vector<YamlWarning> yamlWarnings;
        Document document;
        try {
            const JsonParser::Options options{false, role_.nullIsSpelledOut,
                                              [&](const ObjectSummary& summary) { return shapeFor(summary, piece); }};
            document = parsePiece(piece, parsers_.local(), options, anchors, yamlWarnings);
        } catch (const SyntaxError& error) {
            work.needsEarlierAnchors = dynamic_cast<const UnknownAlias*>(&error) != nullptr;
            work.contents.faults = {atLine(file_.name, piece.line + error.line() - 1, error.text())};
            work.unfinished = piece.role == Piece::Role::Tail ? std::optional(Document()) : std::nullopt;
            return;
        }
        const bool isObject = piece.role == Piece::Role::Whole || piece.role == Piece::Role::Item;
        if (isObject && document.isMapping() && (document.has("kind") || isWatchEvent(document))) {
            work.contents.add(document, {}, [&] { return originOf(file_.name, piece); });
        } else {
            work.unfinished = std::move(document);
        }
        if (!work.contents.dump.typed.empty()) {
            if (piece.lacksSeparator) {
                yamlWarnings.push_back(
                    {1, Text::tr("`---` is missing above this object, so kubectl would lose the one before it")});
            }
            for (const YamlWarning& warning : yamlWarnings) {
                work.contents.dump.warnings.push_back(atLine(file_.name, piece.line + warning.line - 1, warning.text));
            }
        }
    }

    void finish(Work& work) {
        if (work.needsEarlierAnchors) {
            work.contents = {};
            decode(work, anchors_);
        }
        for (auto& [name, json] : work.anchors) {
            anchors_[name] = std::move(json);
        }
        result_.append(std::move(work.contents));
        const Piece::Role role = work.piece.role;
        if (work.unfinished) {
            finishDocument(work.piece, *work.unfinished);
        }
        if (role == Piece::Role::Whole || role == Piece::Role::Tail) {
            anchors_.clear();
        }
    }

    void finishDocument(Piece& piece, const Document& document) {
        if (piece.role == Piece::Role::Item) {
            addKindless(std::move(piece), document);
            return;
        }
        if (document.isMapping()) {
            std::ranges::copy(document.members(), std::back_inserter(envelope_));
        }
        if (piece.role == Piece::Role::Head) {
            listSyntax_ = piece.syntax;
            return;
        }
        const Document envelope = Document::mapping(std::exchange(envelope_, {}));
        try {
            if (piece.role == Piece::Role::Tail) {
                closeList(piece, envelope);
            } else if (!document.isNull()) {
                addLoose(piece, document);
            }
        } catch (const BadValue& fault) {
            result_.faults.push_back(
                atLine(file_.name, piece.line, FieldPath::find(envelope, fault.where()).describe(fault.text())));
        }
        listSyntax_.reset();
        waiting_.clear();
    }

    /// An item waits for the end of its list only if the list has not said its kind by now.
    void addKindless(Piece piece, const Document& document) {
        const Document head = Document::mapping(envelope_);
        if (head["kind"].type() == Document::Type::String || piece.listKey != "items") {
            addItem(piece, document, head);
            return;
        }
        // A stored item's text would only serve to find a line, and there may be very many of them.
        if (document.isMapping() && document["metadata"].isMapping() && document["metadata"].has("uid")) {
            piece.text = std::string();
        }
        waiting_.emplace_back(std::move(piece), document);
    }

    void addItem(const Piece& piece, const Document& item, const Document& list) {
        const auto textOf = [&](std::string_view key) {
            return list[key].type() == Document::Type::String ? list[key].text() : "";
        };
        std::string_view listed = textOf("kind");
        const bool isTypedList = listed.size() > 4 && listed.ends_with("List");
        listed.remove_suffix(isTypedList ? 4 : 0);
        const Document name = item.isMapping() && item["metadata"].isMapping() ? item["metadata"]["name"] : Document();
        const auto kind = isTypedList ? kindNamed(listed, textOf("apiVersion"),
                                                  name.type() == Document::Type::String ? name.text() : "")
                                      : impliedKind(piece);
        if (kind || (!isTypedList && !file_.isInBundle)) {
            result_.add(item, kind, [&] { return originOf(file_.name, piece); });
        }
    }

    void closeList(const Piece& tail, const Document& envelope) {
        for (const auto& [piece, document] : waiting_) {
            addItem(piece, document, envelope);
        }
        if (envelope["kind"].text().ends_with("List")) {
            result_.addList(envelope);
        } else if (!readExportEnvelope(envelope, file_.name, result_) && listSyntax_ == Syntax::Yaml &&
                   envelope.has("apiVersion")) {
            // kubectl writes a List's kind after its items, and any prefix of YAML is valid YAML.
            result_.faults.push_back(
                atLine(file_.name, tail.line, Text::tr("the List ends without its `kind`, so the file was cut short")));
        }
    }

    /// A document that does not say what it is.
    void addLoose(const Piece& piece, const Document& document) {
        const bool isMapping = document.isMapping();
        if (isMapping && role_.use == FileRole::Use::Version) {
            result_.dump.version = versionIn(document);
        } else if (isMapping && readExportEnvelope(document, file_.name, result_)) {
            return;
        } else if (isMapping && (document.has("apiVersion") || document.has("metadata")) &&
                   (role_.kind || !file_.isInBundle || document.has("apiVersion"))) {
            result_.add(document, role_.kind, [&] { return originOf(file_.name, piece); });
        } else if (!file_.isInBundle) {
            result_.faults.push_back(
                atLine(file_.name, piece.line, Text::tr("this is not a Kubernetes object: it has no `kind`")));
        }
    }

    const InputFile& file_;
    const FileRole& role_;
    Parsers& parsers_;
    FileContents result_;
    PastedLines pasted_{file_};

    /// The last one is still being filled.
    std::deque<std::vector<Work>> batches_{1};
    std::size_t openBytes_ = 0;
    std::size_t heldBytes_ = 0;

    // Of the document that is being finished.
    std::vector<Document::Member> envelope_;
    std::vector<std::pair<Piece, Document>> waiting_;
    std::optional<Syntax> listSyntax_;
    Anchors anchors_;

    /// Last, so that they end before what they use.
    Workers workers_;
};

} // namespace

FileContents readObjects(const InputFile& file, const FileRole& role, Parsers& parsers) {
    return FileReader(file, role, parsers).run();
}

} // namespace schedscope
