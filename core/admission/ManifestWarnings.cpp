#include "admission/Schema.h"
#include "model/Quantity.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

constexpr std::int64_t implausibleCores = 1000;
constexpr std::int64_t implausibleBytes = 4096;

class ManifestWarnings {
public:
    explicit ManifestWarnings(const Manifest& manifest) : manifest_(manifest) {}

    std::vector<Text> find() {
        const Document& pod = podTemplateOf(manifest_.kind, manifest_.document);
        checkLabels(manifest_.document["metadata"]["labels"]);
        checkLabels(pod["spec"]["nodeSelector"]);
        if (manifest_.kind != Kind::Pod) {
            checkLabels(pod["metadata"]["labels"]);
        }
        checkResources(pod["spec"]["resources"]);
        for (const std::string_view list : {"initContainers", "containers"}) {
            for (const Document& container : pod["spec"][list].items()) {
                checkResources(container["resources"]);
                if (const Document& image = container["image"];
                    hasPart(image.text(), "“") || hasPart(image.text(), "‘")) {
                    warn(image, Text::tr("curly quotes are not quotes to YAML, so they are part of the name"));
                }
            }
        }
        return std::move(found_);
    }

private:
    void warn(const Document& where, const Text& text) {
        found_.push_back(manifest_.origin.describe(FieldPath::find(manifest_.document, &where), text));
    }

    void checkLabels(const Document& labels) {
        for (const auto& [key, value] : labels.members()) {
            if (value.isNull()) {
                warn(value, Text::tr("has no value, so `kubectl apply` drops it: write `\"\"` for an empty one"));
            }
        }
    }

    void checkResources(const Document& resources) {
        for (const std::string_view side : {"requests", "limits"}) {
            const Document& cpu = resources[side]["cpu"];
            if (const Quantity cores = Quantity::read(cpu); cores.units() >= implausibleCores) {
                warn(cpu, Text::tr("`%1` means %2 cores: a thousandth of a core is written `m`, as in `100m`",
                                   cores.str(), cores.units()));
            }
            for (const std::string_view resource : {"memory", "ephemeral-storage"}) {
                const Document& size = resources[side][resource];
                const Quantity bytes = Quantity::read(size);
                if (!bytes.isWhole() && bytes.units() < implausibleBytes) {
                    warn(size, Text::tr("`%1` is in thousandths of a byte: write `%2Mi`", bytes.str(), bytes.millis()));
                } else if (bytes > Quantity() && bytes.units() < implausibleBytes) {
                    warn(size, Text::tr("this is only %1 bytes: add a unit, such as `Mi`", bytes.units()));
                }
            }
        }
    }

    const Manifest& manifest_;
    std::vector<Text> found_;
};

} // namespace

std::vector<Text> warningsAbout(const Manifest& manifest) {
    return ManifestWarnings(manifest).find();
}

} // namespace schedscope
