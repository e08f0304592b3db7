"""The build's hook that compiles the two kernels. Without a compiler, Ladder is built without them."""

import shutil
import sysconfig
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

KERNELS = ("solver/search/kernel", "solver/analysis/nearest_kernel")
BUILT = [kernel + sysconfig.get_config_var("EXT_SUFFIX") for kernel in KERNELS]


class CompileKernel(BuildHookInterface):
    def initialize(self, version, build_data):
        self.folder = tempfile.mkdtemp()
        for file in BUILT if version == "editable" else ():
            Path(self.root, file).unlink(missing_ok=True)  # it may be of older source
        extensions = [Extension(kernel.replace("/", "."), [f"{kernel}.pyx"]) for kernel in KERNELS]
        distribution = Distribution({"ext_modules": cythonize(extensions, build_dir=self.folder, quiet=True)})
        command = distribution.get_command_obj("build_ext")
        command.build_lib = command.build_temp = self.folder
        try:
            distribution.run_command("build_ext")
        except (CCompilerError, ExecError, PlatformError) as error:
            self.app.display_warning(f"The search was not compiled, and will be slower: {error}")
            return
        for file in BUILT:
            if version == "editable":
                shutil.copy(Path(self.folder, file), Path(self.root, file))
            else:
                build_data["force_include"][str(Path(self.folder, file))] = file
                build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version, build_data, artifact_path):
        shutil.rmtree(self.folder)
