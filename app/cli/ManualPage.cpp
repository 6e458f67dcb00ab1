#include "cli/ManualPage.h"

#include "cli/Options.h"
#include "whatif/WhatIf.h"
#include "workspace/About.h"

#include <absl/strings/str_replace.h>
#include <fmt/ranges.h>

namespace schedscope::cli {

namespace {

std::string escaped(const std::string& text) {
    return "\\&" + absl::StrReplaceAll(text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}});
}

std::string entry(const std::string& name, const std::string& value, const std::string& help) {
    return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", escaped(name), escaped(value), escaped(help));
}

std::string entryOf(const Grammar::Parameter& flag) {
    return entry(fmt::to_string(fmt::join(flag.names, ", ")), flag.valueType, flag.help);
}

} // namespace

std::string manualPage() {
    const Grammar grammar = Grammar::ofProgram();
    std::string page = fmt::format(R"(.TH KUBECTL\-SCHEDSCOPE 1 "" "Schedscope {}"
.SH NAME
kubectl\-schedscope \- debugger for Kubernetes scheduling
.SH SYNOPSIS
.B kubectl schedscope
.I VERB
.RI [ FLAG ]...\&
.RI [ TARGET ]
.SH DESCRIPTION
{}
.SH VERBS
)",
                                   versionNumber(), escaped(grammar.description));
    for (const Grammar::Verb& verb : grammar.verbs) {
        page += fmt::format(".SS {}\n{}.\n", verb.name, escaped(verb.help));
        for (const Grammar::Parameter& operand : verb.operands) {
            page += entry(operand.valueType, {}, operand.help);
        }
        std::vector<std::string> asBefore;
        for (const Grammar::Parameter& flag : verb.flags) {
            const Grammar::Verb& first = grammar.verbs.front();
            if (&verb != &first && std::ranges::count(first.flags, entryOf(flag), entryOf) > 0) {
                asBefore.push_back(flag.names.back());
            } else {
                page += entryOf(flag);
            }
        }
        if (!asBefore.empty()) {
            page += fmt::format(".PP\nAs for {}: {}.\n", grammar.verbs.front().name,
                                escaped(fmt::to_string(fmt::join(asBefore, ", "))));
        }
        page += ".PP\n.EX\n";
        for (const std::string& example : verb.examples) {
            page += escaped("kubectl schedscope " + example) + '\n';
        }
        page += ".EE\n";
    }
    page += ".SH EDITS\nFor \\-\\-edit:\n.PP\n.EX\n";
    for (const auto& synopsis : editSynopses()) {
        page += escaped(std::string(synopsis)) + '\n';
    }
    page += ".EE\n";
    return page + R"(.SH EXIT STATUS
0 for an answer, also "unschedulable"; 1 for an error; 2 for wrong usage;
3 with \-\-exit\-code when a pod cannot be placed.
.SH SEE ALSO
.BR schedscope (1),
.BR kubectl (1),
and the manual in share/doc/kubectl\-schedscope.
)";
}

} // namespace schedscope::cli
