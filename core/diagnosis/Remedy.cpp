#include "diagnosis/Remedy.h"

#include "model/Fields.h"
#include "model/Json.h"
#include "whatif/ShellWords.h"

#include <fmt/format.h>

namespace schedscope {

Remedy& Remedy::run(const std::string& line) {
    edits.push_back(line);
    commands.push_back("kubectl " + line);
    return *this;
}

Remedy& Remedy::describe(const std::string& line) {
    edits.push_back(line);
    needsManualStep = true;
    return *this;
}

Remedy& Remedy::causing(Text sideEffect) {
    if (!sideEffect.empty()) {
        sideEffects.push_back(std::move(sideEffect));
    }
    return *this;
}

std::string commandLine(std::vector<std::string> operands, const Symbol& ns, const std::vector<std::string>& flags) {
    for (const std::string& operand : operands) {
        if (operand.starts_with('-')) {
            throw Error(Text::tr("`%1` cannot be given to kubectl as a name", operand));
        }
    }
    if (!ns.empty()) {
        operands.insert(operands.end(), {"-n", ns.str()});
    }
    operands.insert(operands.end(), flags.begin(), flags.end());
    return joinShellWords(operands);
}

std::string patchLine(std::string_view type, const Symbol& ns, const Symbol& name, const Document& patch,
                      std::string_view patchType) {
    std::vector<std::string> flags = {"-p", toJson(patch)};
    if (!patchType.empty()) {
        flags.insert(flags.begin(), "--type=" + std::string(patchType));
    }
    return commandLine({"patch", std::string(type), name.str()}, ns, flags);
}

std::string recreationCommand(std::string_view type, const Symbol& ns, const Symbol& name, const Document& patch,
                              const std::vector<std::string>& patchFlags,
                              const std::vector<std::string>& replaceFlags) {
    const auto joined = [](std::vector<std::string> flags, const std::vector<std::string>& more) {
        flags.insert(flags.end(), more.begin(), more.end());
        return flags;
    };
    return fmt::format(
        "kubectl {} | kubectl {} | kubectl {}", commandLine({"get", std::string(type), name.str()}, ns, {"-o", "json"}),
        commandLine({"patch"}, ns, joined({"--local", "-f", "-", "-o", "json", "-p", toJson(patch)}, patchFlags)),
        commandLine({"replace"}, ns, joined({"--force", "-f", "-"}, replaceFlags)));
}

std::vector<std::string> kubectl(const std::vector<std::string>& operands, const Symbol& ns,
                                 const std::vector<std::string>& flags) {
    if (std::ranges::any_of(operands, [](const std::string& operand) { return operand.starts_with('-'); })) {
        return {};
    }
    return {"kubectl " + commandLine(operands, ns, flags)};
}

} // namespace schedscope
