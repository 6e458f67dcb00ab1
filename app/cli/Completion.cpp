#include "cli/Completion.h"

#include "cli/Options.h"
#include "kube/Listing.h"
#include "report/Sheet.h"
#include "workspace/LiveSource.h"

#include <fmt/format.h>

namespace schedscope::cli {

namespace {

class Completer {
public:
    explicit Completer(std::string_view begun) : begun_(begun) {}

    std::string complete(std::vector<std::string> typed) {
        const Grammar grammar = Grammar::ofProgram();
        const std::vector<std::string> ordered = grammar.withVerbFirst(std::move(typed));
        const std::span words(ordered);
        if (words.empty() || words.front().starts_with('-') || ordered == std::vector<std::string>{"help"}) {
            std::ranges::for_each(grammar.verbs, [&](const Grammar::Verb& verb) { offer(verb.name, verb.help); });
        } else if (const auto verb = std::ranges::find(grammar.verbs, words.front(), &Grammar::Verb::name);
                   verb != grammar.verbs.end()) {
            try {
                completeWithin(*verb, words.subspan(1));
            } catch (const Error&) {
                // A cluster or a file that cannot be read offers nothing; running the command will say why.
            }
        }
        return lines_ + (offersFiles_ ? ":0\n" : ":4\n");
    }

private:
    /// The flag that a word names, and the value that is part of that word.
    static std::pair<const Grammar::Parameter*, std::optional<std::string_view>> flagOf(const Grammar::Verb& verb,
                                                                                        std::string_view word) {
        const std::size_t equals = word.find('=');
        const auto flag = std::ranges::find_if(
            verb.flags, [&](const Grammar::Parameter& each) { return contains(each.names, word.substr(0, equals)); });
        return {flag == verb.flags.end() ? nullptr : &*flag,
                equals == std::string_view::npos ? std::nullopt : std::optional(word.substr(equals + 1))};
    }

    void completeWithin(const Grammar::Verb& verb, std::span<const std::string> words) {
        const Grammar::Parameter* awaiting = nullptr;
        std::size_t operands = 0;
        bool followsPodKind = false;
        for (const std::string& word : words) {
            if (awaiting != nullptr) {
                remember(*std::exchange(awaiting, nullptr), word);
            } else if (const auto [flag, value] = flagOf(verb, word); flag == nullptr) {
                ++operands;
                followsPodKind = kindCalled(word) == Kind::Pod;
            } else if (value) {
                remember(*flag, std::string(*value));
            } else if (!flag->valueType.empty()) {
                awaiting = flag;
            }
        }
        if (awaiting != nullptr) {
            offerValues(awaiting->valueType);
        } else if (const auto [flag, value] = flagOf(verb, begun_); flag != nullptr && value) {
            begun_ = *value;
            offerValues(flag->valueType);
        } else if (verb.name == "check" && operands > 0 && !begun_.starts_with('-')) {
            offerValues(contains(words, "apply") ? "FILE" : contains(words, "drain") ? "NODE" : "");
        } else if (begun_.starts_with('-') || operands >= verb.operands.size() ||
                   (verb.operands[operands].valueType == "NAME" && !followsPodKind)) {
            std::ranges::for_each(verb.flags,
                                  [&](const Grammar::Parameter& each) { offer(each.names.back(), each.help); });
        } else {
            offerValues(verb.operands[operands].valueType);
        }
    }

    void remember(const Grammar::Parameter& flag, const std::string& value) {
        const std::string& name = flag.names.back();
        if (name == "--filename") {
            source_.files.push_back(value);
        } else if (name == "--kubeconfig") {
            source_.kubeconfigs.push_back(value);
        } else if (name == "--context") {
            source_.context = value;
        } else if (name == "--namespace") {
            source_.ns = Symbol(value);
        }
    }

    void offerValues(std::string_view type) {
        offersFiles_ = type == "FILE";
        if (type == "FORMAT") {
            offerEach({formatNames.begin(), formatNames.end()});
        } else if (type == "EVENT") {
            offerEach({"drain", "outage", "apply"});
        } else if (type == "MODE") {
            offerEach({"none", "server"});
        } else if (type == "VERSION") {
            std::ranges::for_each(Release::modelled(),
                                  [&](Version each) { offer(fmt::format("1.{}", each.minorNumber)); });
        } else if (type == "GATES") {
            const Release newest = Release::newest();
            for (const FeatureGate& gate : settableGates(newest)) {
                offer(fmt::format("{}={}", gate.name, !(newest.*gate.behaviour)));
            }
        } else if (type == "CONTEXT") {
            offerEach(Kubeconfig(source_.kubeconfigs).contexts());
        } else if (type == "NODE" || type == "NAMESPACE") {
            const Kind kind = type == "NODE" ? Kind::Node : Kind::Namespace;
            const ClusterPtr cluster = read(kind);
            std::ranges::for_each(cluster->all(kind), [&](const Object* each) { offer(each->name.str()); });
        } else if (type == "TARGET" || type == "POD" || type == "NAME") {
            offerPods();
        }
    }

    /// Offers the pods that wait, or else any.
    void offerPods() {
        const Symbol onlyNamespace = source_.ns;
        const ClusterPtr cluster = read(Kind::Pod);
        const auto offerPod = [&](const Pod* pod) {
            if (pod->ns == source_.defaultNamespace()) {
                offer(pod->name.str());
            }
            if (onlyNamespace.empty()) {
                offer(pod->key());
            }
        };
        std::ranges::for_each(cluster->waitingPods(), offerPod);
        if (lines_.empty()) {
            std::ranges::for_each(cluster->all<Pod>(), offerPod);
        }
    }

    ClusterPtr read(Kind kind) {
        if (source_.files.empty()) {
            return Workspace::of(
                       Listing::take(*connectTo(source_, ApiClient::Access::ReadOnly), {&kind, 1}, source_.ns).dump,
                       source_)
                .cluster;
        }
        std::erase(source_.files, "-");
        return Workspace::open(source_).cluster;
    }

    void offerEach(const std::vector<std::string>& values) {
        std::ranges::for_each(values, [this](const std::string& value) { offer(value); });
    }

    void offer(const std::string& value, std::string_view help = {}) {
        if (value.starts_with(begun_) && Sheet::escaped(value) == value &&
            value.find_first_of("\t\n") == std::string::npos) {
            lines_ += fmt::format("{}{}{}\n", value, help.empty() ? "" : "\t", help);
        }
    }

    std::string_view begun_;
    Settings source_;
    std::string lines_;
    bool offersFiles_ = false;
};

} // namespace

std::string completions(std::vector<std::string> words) {
    words.resize(std::max<std::size_t>(words.size(), 1));
    return Completer(words.back()).complete({words.begin(), words.end() - 1});
}

} // namespace schedscope::cli
