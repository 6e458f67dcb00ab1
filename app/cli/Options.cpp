#include "cli/Options.h"

#include "cli/Help.h"
#include "cli/VerbTable.h"
#include "diagnosis/NearMisses.h"
#include "model/Fields.h"
#include "report/Sheet.h"
#include "workspace/About.h"

#include <CLI/CLI.hpp>

namespace schedscope::cli {
namespace {

void define(CLI::App& app, Options& options) {
    app.name("kubectl-schedscope");
    app.description(
        "Shows why Kubernetes pods are Pending, by running kube-scheduler's pipeline on a cluster or a dump.");
    app.set_version_flag("--version", "Schedscope " + versionText());
    app.require_subcommand(1);
    app.footer(helpFooter({}, false));
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return "error: " + Sheet::escaped(error.what()) + "\nSee --help.\n";
    });
    for (const VerbRow& verb : verbTable()) {
        CLI::App& subcommand = *app.add_subcommand(verb.name, verb.help);
        verb.addOptions(subcommand, options);
        subcommand.footer(helpFooter(verb.name, subcommand.get_option_no_throw("--edit") != nullptr));
        subcommand.callback([&options, run = verb.run] { options.run = run; });
    }
}

void checkVerb(const std::string& word) {
    std::set<Symbol> names;
    std::ranges::transform(verbTable(), std::inserter(names, names.end()),
                           [](const VerbRow& verb) { return Symbol(verb.name); });
    if (!word.starts_with('-') && !names.contains(Symbol(word))) {
        const auto meant = likelyWord(Symbol(word), names);
        throw CLI::ValidationError((meant ? Text::tr("there is no verb `%1`; did you mean `%2`?", word, *meant)
                                          : Text::tr("there is no verb `%1`", word))
                                       .str());
    }
}

/// The words that CLI11 is to parse. Throws for a verb that does not exist.
std::vector<std::string> asParsed(std::vector<std::string> words) {
    if (words.empty()) {
        return words;
    }
    checkVerb(words.front());
    // kubectl reads `-n=shop` as `-nshop`.
    for (std::string& word : words) {
        if (word.size() > 3 && word[0] == '-' && word[1] != '-' && word[2] == '=') {
            word.erase(2, 1);
        }
    }
    if (words.front() == "version" && words.size() == 1) {
        return {"--version"};
    }
    if (words.front() == "help" && words.size() > 1 && !words[1].starts_with('-')) {
        checkVerb(words[1]);
        return {words[1], "--help"};
    }
    return words == std::vector<std::string>{"help"} ? std::vector<std::string>{"--help"} : words;
}

} // namespace

Grammar Grammar::ofProgram() {
    Options unused;
    CLI::App app;
    define(app, unused);
    Grammar grammar{app.get_description(), {}};
    for (const CLI::App* command : std::as_const(app).get_subcommands({})) {
        Verb& verb = grammar.verbs.emplace_back(
            Verb{command->get_name(), command->get_description(), {}, {}, examplesOf(command->get_name())});
        for (const CLI::Option* option : command->get_options()) {
            if (option->get_positional()) {
                verb.operands.push_back({{option->get_name()}, option->get_name(), option->get_description()});
            } else {
                const bool takesValue = option->get_items_expected_max() > 0;
                verb.flags.push_back({CLI::detail::split(option->get_name(false, true), ','),
                                      takesValue ? option->get_type_name() : "", option->get_description()});
            }
        }
    }
    return grammar;
}

std::vector<std::string> Grammar::withVerbFirst(std::vector<std::string> words) const {
    const auto takesValue = [this](const std::string& word) {
        return std::ranges::any_of(verbs, [&](const Verb& verb) {
            return std::ranges::any_of(verb.flags, [&](const Parameter& flag) {
                return !flag.valueType.empty() && contains(flag.names, word);
            });
        });
    };
    for (std::ptrdiff_t at = 0; at < std::ssize(words); at += takesValue(words[at]) ? 2 : 1) {
        if (!words[at].starts_with('-')) {
            std::rotate(words.begin(), words.begin() + at, words.begin() + at + 1);
            break;
        }
    }
    return words;
}

std::variant<Options, ExitStatus> parseOptions(int count, const char* const* arguments) {
    Options options;
    CLI::App app;
    define(app, options);
    try {
        std::vector<std::string> words =
            asParsed(Grammar::ofProgram().withVerbFirst({arguments + 1, arguments + count}));
        std::ranges::reverse(words); // CLI11 takes them from the back.
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Answered : WrongUsage;
    }
    return options;
}

} // namespace schedscope::cli
