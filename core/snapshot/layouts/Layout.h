#pragma once

#include "model/Document.h"
#include "model/Kind.h"
#include "model/Release.h"

namespace schedscope {

struct FileContents;

/// What a file's path says about it.
struct FileRole {
    enum class Use : std::uint8_t {
        Objects,
        /// Its name does not say JSON or YAML, so its first lines decide.
        ObjectsIfDump,
        Version,
        Skip,
    };
    /// In rising order of doubt.
    enum class PodScope : std::uint8_t { All, SomeNamespaces, Sample };

    Use use = Use::Objects;
    /// The kind of the objects that do not name theirs.
    std::optional<Kind> kind;
    /// The tool looked for this kind, so an empty list means that there is none.
    bool listsWholeKind = false;
    /// The namespace whose pods this file lists.
    std::string podNamespace;
    PodScope podScope = PodScope::All;
    bool nullIsSpelledOut = false;
    bool isOfKnownLayout = false;

    static FileRole skip() { return {.use = Use::Skip}; }
    /// All objects of the kind that `word` names. A kind that is not kept is skipped unread.
    static FileRole listOf(std::string_view word, std::string_view ns = {});
};

/// The folders and the name of a file, the latter without its extension.
using PathParts = std::span<const std::string_view>;

/// The parts after the last folder of this name; empty if there is none.
PathParts partsAfter(PathParts parts, std::string_view folder);

FileRole roleOf(std::string_view path);

/// Whether a tool put this file beside its objects, as it does logs, so that nobody expects it to be read.
bool isBundleExtra(std::string_view path, bool isInKnownLayout);

/// One for each file of this folder. Each gives nothing for a path that is not of its layout.
namespace layouts {

std::optional<FileRole> troubleshoot(PathParts parts);
std::optional<FileRole> mustGather(PathParts parts);
std::optional<FileRole> insights(PathParts parts);
std::optional<FileRole> rancher(PathParts parts);
std::optional<FileRole> velero(PathParts parts);

} // namespace layouts

/// The Kubernetes version in a version file, or in a server's `/version`. An emulated release counts.
std::optional<Version> versionIn(const Document& document);

/// The kind that a kube-scheduler-simulator export lists under this top-level key.
std::optional<Kind> kindUnderKey(std::string_view key);
/// Takes what such an export holds beside its lists. False for any other document.
bool readExportEnvelope(const Document& envelope, const std::string& file, FileContents& contents);

} // namespace schedscope
