"""Each folder includes only what it may use. The linker cannot tell, as all layers end in one program."""

import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
QT_HEADER = re.compile(r"Q[A-Za-z0-9]+(/.*)?|q[a-z0-9]+\.h")


def allowed_layers(root):
    """For each add_layer call: the layer itself, what it USES, and what those use."""
    cmake = re.sub(r"#.*", "", (root / "core/CMakeLists.txt").read_text())
    allowed = {}
    for arguments in re.findall(r"\badd_layer\(([^)]*)\)", cmake):
        layer, *words = arguments.split()
        allowed[layer] = {layer}
        keyword = None
        for word in words:
            if word in ("USES", "LINKS"):
                keyword = word
            elif keyword == "USES":
                if word not in allowed:
                    raise ValueError(f"{layer} uses {word}, which must be added before it, so that there is no cycle")
                allowed[layer] |= allowed[word]
    return allowed


def layer_of(path, root):
    """A folder of core, or a top folder such as views."""
    parts = path.relative_to(root).parts
    return parts[1] if parts[0] == "core" else parts[0]


def included_layer(header, source, root):
    """The layer that an include leads to, or Qt. None for any other library."""
    for folder in (source.parent, root / "core", root / "views", root / "app", root / "tests", root):
        path = Path(os.path.normpath(folder / header))
        if path.is_relative_to(root) and path.is_file():
            return layer_of(path, root)
    return "Qt" if QT_HEADER.fullmatch(header) else None


def wrong_includes(root):
    allowed = allowed_layers(root)
    allowed["views"] = {*allowed["workspace"], "views", "Qt"}
    faults = []
    for source in sorted([*root.glob("core/**/*"), *root.glob("views/**/*")]):
        if source.suffix not in (".h", ".cpp"):
            continue
        layer = layer_of(source, root)
        if layer not in allowed:
            faults.append(f"{source.relative_to(root)}: no add_layer call names {layer}")
            continue
        for number, line in enumerate(source.read_text().splitlines(), 1):
            include = INCLUDE.match(line)
            used = include and included_layer(include[1], source, root)
            if used and used not in allowed[layer]:
                faults.append(f"{source.relative_to(root)}:{number}: {layer} may not use {used}")
    return faults


class Layers(unittest.TestCase):
    def test_no_folder_includes_what_it_may_not_use(self):
        self.assertEqual(wrong_includes(ROOT), [])

    def test_planted_includes_are_found(self):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ("core", "views", "app"):
            shutil.copytree(ROOT / folder, root / folder)
        (root / "views/Planted.h").write_text('#include <QLabel>\n#include "desktop/MainWindow.h"\n')
        (root / "core/stray").mkdir()
        (root / "core/stray/Planted.h").touch()
        (root / "core/plugins/Planted.cpp").write_text(
            '#include "model/Pod.h"\n'  # Allowed, through framework.
            "#include <fmt/format.h>\n"
            '#include "workspace/Workspace.h"\n'
            "#include <snapshot/Dump.h>\n"
            '#include "../kube/Listing.h"\n'
            "#include <QString>\n"
            "#include <QtCore/qglobal.h>\n"
            '#include "Planted.h"\n'
            '#include "cli/Options.h"\n'
        )
        self.assertEqual(
            [fault for fault in wrong_includes(root) if "Planted" in fault],
            [
                "core/plugins/Planted.cpp:3: plugins may not use workspace",
                "core/plugins/Planted.cpp:4: plugins may not use snapshot",
                "core/plugins/Planted.cpp:5: plugins may not use kube",
                "core/plugins/Planted.cpp:6: plugins may not use Qt",
                "core/plugins/Planted.cpp:7: plugins may not use Qt",
                "core/plugins/Planted.cpp:8: plugins may not use views",
                "core/plugins/Planted.cpp:9: plugins may not use app",
                "core/stray/Planted.h: no add_layer call names stray",
                "views/Planted.h:2: views may not use app",
            ],
        )


if __name__ == "__main__":
    unittest.main()
