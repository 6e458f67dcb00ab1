#include "support/Testing.h"

#include <QProcess>

namespace schedscope::testing {

std::map<std::string, int (*)(int, char**)>& testClasses() {
    static std::map<std::string, int (*)(int, char**)> classes;
    return classes;
}

std::string pathOf(std::string_view relative) {
    return fmt::format("{}/{}", TESTS_FOLDER, relative);
}

std::string contentOf(const std::string& path) {
    std::string content;
    const auto append = [&](const InputFile& file) {
        std::array<char, 1U << 16U> block{};
        while (const std::size_t size = file.read(block.data(), block.size())) {
            content.append(block.data(), size);
        }
    };
    visitFiles(path, {.wants = [](const std::string&) { return true; }, .read = append, .progress = [](double) {}});
    return content;
}

Document yaml(std::string_view text) {
    return parseDocument("text", text).document;
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

std::string Scratch::path(std::string_view name) const {
    return folder_.filePath(shown(name)).toStdString();
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
    QFile file(shown(path(name)));
    QFileInfo(file).dir().mkpath(".");
    file.open(QIODevice::WriteOnly);
    file.write(content.data(), std::ssize(content));
    return path(name);
}

int Scratch::shell(std::string_view command) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", PROGRAMS_FOLDER ":" + environment.value("PATH"));
    environment.insert("DATA", TESTS_FOLDER "/data");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start("bash", {"-c", shown(command)});
    process.closeWriteChannel();
    process.waitForFinished(-1);
    out = process.readAllStandardOutput().toStdString();
    err = process.readAllStandardError().toStdString();
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

} // namespace schedscope::testing
