#include "presentation/Remarks.h"
#include "report/CheckOutput.h"
#include "report/TextReport.h"

#include <fmt/format.h>

namespace schedscope {

namespace {

/// Escaped line by line, so that the lines stay.
std::string xmlOf(const std::function<void(Sheet&)>& print) {
    std::string xml;
    const auto append = [&](std::string_view line) {
        xml += Sheet::markupEscaped(line.substr(0, line.find('\n'))) + '\n';
    };
    print(*terminalSheet(append, false, {}));
    return xml;
}

/// It passes if `failure` is empty.
std::string testCase(std::string_view suite, std::string_view name, const Text& failure, const std::string& details) {
    const std::string body = !failure.empty()  ? fmt::format("<failure message=\"{}\">{}</failure>",
                                                             Sheet::markupEscaped(failure.str()), details)
                             : details.empty() ? ""
                                               : fmt::format("<system-out>{}</system-out>", details);
    return fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", suite, Sheet::markupEscaped(name),
                       body);
}

} // namespace

std::string junitOf(const CheckReport& report) {
    const std::string suite = fmt::format("schedscope.{}", report.event);
    std::string cases;
    for (const Check& check : report.checks) {
        cases += testCase(suite, check.subject, check.passes ? Text() : describeHarm(check.impact),
                          xmlOf([&](Sheet& out) { printImpact(out, check.impact); }));
    }
    std::size_t tests = report.checks.size();
    std::size_t failures = report.failureCount();
    if (!report.doubts.empty() || !report.incomplete.empty()) {
        const Text failure = !report.incomplete.empty() ? report.incomplete
                             : report.isStrict          ? Text::tr("With --strict, these doubts fail the check.")
                                                        : Text();
        cases += testCase(suite, "doubts", failure, xmlOf([&](Sheet& out) { printDoubts(out, report.doubts); }));
        ++tests;
        failures += failure.empty() ? 0 : 1;
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{1}" failures="{2}">
  <testsuite name="{0}" tests="{1}" failures="{2}">
{3}  </testsuite>
</testsuites>
)",
                       suite, tests, failures, cases);
}

} // namespace schedscope
