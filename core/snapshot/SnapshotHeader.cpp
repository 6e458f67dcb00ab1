#include "snapshot/SnapshotHeader.h"

#include "model/Json.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

constexpr std::string_view headerName = "schedscope-snapshot";
constexpr std::string_view formatVersion = "1";

Document linesOf(const std::set<std::string>& items) {
    return Text::join(textsOf(items), "\n").str();
}

std::set<std::string> readLines(const Document& value) {
    const auto lines = split(value.text(), '\n');
    return {lines.begin(), lines.end()};
}

/// An extender's private key and the password and query in its URL are not for a file that gets passed around.
Document withoutCredentials(const Document& configuration) {
    return configuration.with({"extenders"}, mapList(configuration["extenders"], [](const Document& extender) {
                                  return extender.with({"tlsConfig", "keyData"}, {})
                                      .with({"urlPrefix"}, withoutUserInfo(extender["urlPrefix"].text()));
                              }));
}

} // namespace

bool isSnapshotHeader(std::string_view kind, std::string_view name) {
    return kind == "ConfigMap" && name == headerName;
}

Document makeSnapshotHeader(const Cluster& cluster, const Document& configuration) {
    const Coverage& coverage = cluster.coverage();
    std::set<std::string> kinds;
    for (const KindInfo& info : allKinds()) {
        if (coverage.has(info.kind)) {
            kinds.insert(info.uniqueName());
        }
    }
    const std::string gates = gatesText(gatesOf(cluster.release()));
    const Document data =
        Document::mapping({{"formatVersion", formatVersion},
                           {"kubeVersion", cluster.release().version.str()},
                           {"moment", formatTime(cluster.now())},
                           {"collectedKinds", linesOf(kinds)}})
            .with({"featureGates"}, gates.empty() ? Document() : Document(gates))
            .with({"podNamespaces"}, coverage.podNamespaces ? linesOf(*coverage.podNamespaces) : Document())
            .with({"podsSampled"}, coverage.podsSampled ? Document("true") : Document())
            .with({"described"}, coverage.isDescribed ? Document("true") : Document())
            .with({"damagedFiles"}, coverage.damagedFiles.empty() ? Document() : linesOf(coverage.damagedFiles))
            .with({"configuration"}, configuration.isNull()
                                         ? Document()
                                         : toJson(withoutCredentials(configuration), JsonWriter::Style::Indented));
    return Document::mapping({{"apiVersion", "v1"},
                              {"kind", "ConfigMap"},
                              {"metadata", Document::mapping({{"name", headerName}})},
                              {"data", data}});
}

void readSnapshotHeader(const Document& header, const std::string& file, Dump& dump) {
    const Document& data = require(header, "data");
    if (const Document& version = require(data, "formatVersion"); version.text() != formatVersion) {
        throw BadValue(version,
                       Text::tr("this snapshot has format %1, which needs a newer Schedscope", version.text()));
    }
    dump.version = Version::parse(data["kubeVersion"].text());
    dump.moment = readTime(require(data, "moment"));
    dump.gates = readGates(data["featureGates"]);
    dump.coverage = {
        .kinds = {}, .podsSampled = data.has("podsSampled"), .damagedFiles = readLines(data["damagedFiles"])};
    dump.coverage.isDescribed = data.has("described");
    for (const std::string& name : readLines(data["collectedKinds"])) {
        if (const auto kind = kindCalled(name)) {
            dump.coverage.add(*kind);
        }
    }
    if (data.has("podNamespaces")) {
        dump.coverage.podNamespaces = readLines(data["podNamespaces"]);
    }
    if (data.has("configuration")) {
        dump.configuration = parseDocument(file + ": configuration", data["configuration"].text());
    }
}

} // namespace schedscope
