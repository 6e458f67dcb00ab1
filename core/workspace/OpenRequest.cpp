#include "workspace/OpenRequest.h"

#include "kube/Kubeconfig.h"
#include "kube/Process.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "snapshot/JsonParser.h"

#include <absl/cleanup/cleanup.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <filesystem>
#include <unistd.h>

namespace schedscope {
namespace {

namespace fs = std::filesystem;

Document absolutePaths(const std::vector<std::string>& paths) {
    if (contains(paths, "-")) {
        throw Error(Text::tr("the window cannot read this standard input: give it a file"));
    }
    Document list;
    std::ranges::for_each(paths,
                          [&](const std::string& path) { list = list.withAppended({}, fs::absolute(path).string()); });
    return list;
}

std::vector<std::string> readStrings(const Document& list) {
    return readList(list, [](const Document& each) { return std::string(each.text()); });
}

bool deliver(const std::string& path, const std::string& line) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    const int connection = socket(AF_UNIX, SOCK_STREAM, 0);
    const absl::Cleanup hangUp = [&] { close(connection); };
    return connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
           send(connection, line.data(), line.size(), MSG_NOSIGNAL) == std::ssize(line);
}

} // namespace

std::string OpenRequest::str() const {
    // The window's environment may have another KUBECONFIG, and the current context may change.
    const auto kubeconfig = settings.files.empty() ? std::optional(Kubeconfig(settings.kubeconfigs)) : std::nullopt;
    const ConnectionOptions& connection = settings.connection;
    return toJson(Document::mapping(
        {{"target", target},
         {"files", absolutePaths(settings.files)},
         {"kubeconfigs", kubeconfig ? absolutePaths(kubeconfig->files()) : Document()},
         {"context", kubeconfig && settings.context.empty() ? kubeconfig->currentContext() : settings.context},
         {"as", connection.asUser},
         {"asUid", connection.asUid},
         {"asGroups", Document::list({connection.asGroups.begin(), connection.asGroups.end()})},
         {"requestTimeout", connection.requestTimeout ? Document(connection.requestTimeout->count()) : Document()},
         {"additions", absolutePaths(settings.additions)},
         {"instanceTypes", absolutePaths(settings.instanceTypes)},
         {"kubeVersion", settings.kubeVersion ? settings.kubeVersion->str() : ""},
         {"featureGates", gatesText(settings.featureGates)},
         {"configuration", settings.configurationFile.empty() ? "" : fs::absolute(settings.configurationFile).string()},
         {"schedulerName", settings.schedulerName},
         {"namespace", settings.ns},
         {"moment", settings.moment},
         {"redacts", settings.redacts},
         {"redactionKey", settings.redactionKey.empty() ? "" : fs::absolute(settings.redactionKey).string()},
         {"edits", Document::list({settings.edits.begin(), settings.edits.end()})}}));
}

OpenRequest OpenRequest::parse(std::string_view line) {
    const Document fields = parseJson(line);
    const Document& timeout = fields["requestTimeout"];
    return {{.files = readStrings(fields["files"]),
             .kubeconfigs = readStrings(fields["kubeconfigs"]),
             .context = std::string(fields["context"].text()),
             .connection = {.asUser = std::string(fields["as"].text()),
                            .asUid = std::string(fields["asUid"].text()),
                            .asGroups = readStrings(fields["asGroups"]),
                            .requestTimeout = timeout.isNull()
                                                  ? std::nullopt
                                                  : std::optional(std::chrono::milliseconds(timeout.integer()))},
             .additions = readStrings(fields["additions"]),
             .kubeVersion = Version::parse(fields["kubeVersion"].text()),
             .featureGates = parseGates(fields["featureGates"].text()),
             .configurationFile = std::string(fields["configuration"].text()),
             .schedulerName = fields["schedulerName"].symbol(),
             .ns = fields["namespace"].symbol(),
             .instanceTypes = readStrings(fields["instanceTypes"]),
             .edits = readStrings(fields["edits"]),
             .moment = std::string(fields["moment"].text()),
             .redacts = fields["redacts"].flag(),
             .redactionKey = std::string(fields["redactionKey"].text())},
            std::string(fields["target"].text())};
}

std::string windowSocketPath() {
    const char* runtime = std::getenv("XDG_RUNTIME_DIR");
    const fs::path folder = (runtime == nullptr || *runtime == '\0' ? fs::temp_directory_path() : runtime) /
                            fs::path(fmt::format("schedscope-{}", getuid()));
    mkdir(folder.c_str(), S_IRWXU);
    struct stat facts {};
    if (lstat(folder.c_str(), &facts) != 0 || !S_ISDIR(facts.st_mode) || facts.st_uid != getuid() ||
        (facts.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        throw Error(
            Text::tr("%1 is not a folder of yours alone, so the window cannot be reached through it", folder.string()));
    }
    return folder / "window";
}

bool sendToWindow(const OpenRequest& request) {
    const std::string line = request.str();
    if (deliver(windowSocketPath(), line + '\n')) {
        return true;
    }
    std::error_code unknown;
    const fs::path beside = fs::read_symlink("/proc/self/exe", unknown).replace_filename("schedscope");
    startDetached({!unknown && fs::exists(beside) ? beside.string() : "schedscope", "--request", line});
    return false;
}

} // namespace schedscope
