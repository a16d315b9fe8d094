// Plays arduino-cli 1.x as its source describes it: replies, streams and exit codes. The machine that
// it pretends to be on is state.json in SCRIPTED_ARDUINO, and each call is added to calls.jsonl.
import { appendFileSync, copyFileSync, existsSync, mkdirSync } from "node:fs";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";

const FQBN = "gamebuino:samd:gamebuino_meta_native";
const home = process.env.SCRIPTED_ARDUINO;
const state = JSON.parse(readFileSync(join(home, "state.json"), "utf8"));
const args = process.argv.slice(2);
appendFileSync(join(home, "calls.jsonl"), `${JSON.stringify(args)}\n`);

function exit(code, stream, message) {
  writeFileSync(join(home, "state.json"), JSON.stringify(state));
  const text = typeof message === "string" ? message : JSON.stringify(message, null, 2);
  writeFileSync(stream, `${text}\n`);
  process.exit(code);
}

const flags = (type, names) => names.map((name) => [name, { type }]);
const options = Object.fromEntries([
  ...flags("string", ["format", "additional-urls", "discovery-timeout", "fqbn", "warnings"]),
  ...flags("string", ["output-dir", "input-dir", "build-path"]),
  ...flags("boolean", ["clean", "run-post-install"]),
  ...flags("boolean", state.version.startsWith("0.35") ? [] : ["json"]),
  ["port", { type: "string", short: "p" }],
]);
let parsed;
try {
  parsed = parseArgs({ args, options, allowPositionals: true });
} catch (error) {
  exit(1, 2, `Error: unknown flag: ${error.message}`);
}
const { values, positionals } = parsed;
const isJson = values.json || values.format === "json";
const translated = (text) => (process.env.ARDUINO_LOCALE === "en" ? text : "Erreur");
const succeed = (reply, text = "") => exit(0, 1, isJson ? reply : text);
const fatal = (error, code = 1, output = undefined) =>
  exit(code, 2, isJson ? { error: translated(error), output } : translated(error));

function download(url) {
  if (state.unreachable.some((part) => url.includes(part))) fatal(`Error downloading ${url}`);
}

function installInto(installed, reference) {
  const [id, version] = reference.split("@");
  download(id);
  installed[id] = version;
  succeed("", `Downloading ${reference}...\n${reference} installed`);
}

function failBuild(error, compiler_err = "", builder_result = {}) {
  const reply = { compiler_out: "", compiler_err, builder_result, upload_result: {} };
  exit(1, 1, { ...reply, success: false, error: translated(`Error during build: ${error}`) });
}

function requireSketch(folder) {
  const ino = `${basename(folder)}.ino`;
  if (!existsSync(join(folder, ino))) fatal(`Can't open sketch: main file missing: ${ino}`);
  if (values.fqbn !== FQBN) fatal("Missing FQBN (Fully Qualified Board Name)");
  return ino;
}

const listOrNull = (items) => (items.length > 0 ? items : null);

const commands = {
  version: () => succeed({ Application: "arduino-cli", VersionString: state.version }),
  "core list": () => {
    const cores = Object.entries(state.cores);
    succeed({ platforms: listOrNull(cores.map(([id, v]) => ({ id, installed_version: v }))) });
  },
  "lib list": () => {
    const libraries = Object.entries(state.libraries);
    const entries = libraries.map(([name, version]) => ({ library: { name, version } }));
    succeed({ installed_libraries: entries });
  },
  "core update-index": () => {
    download(values["additional-urls"]);
    state.indexes.push(values["additional-urls"]);
    succeed({}, "Downloading index: package_gamebuino_index.json downloaded");
  },
  "core install": (reference) => {
    const isKnown = state.indexes.includes(values["additional-urls"]);
    if (reference.startsWith("gamebuino:") && !isKnown) {
      fatal("Invalid argument passed: Platform 'gamebuino:samd' not found", 7);
    }
    installInto(state.cores, reference);
  },
  "lib update-index": () => succeed({}, "Downloading index: library_index.tar.bz2 downloaded"),
  "lib install": (reference) => installInto(state.libraries, reference),
  "board list": () => succeed({ detected_ports: state.ports, warnings: state.discoveryWarnings }),
  compile: (folder) => {
    const ino = requireSketch(folder);
    if (!state.cores["gamebuino:samd"]) {
      failBuild("Platform 'gamebuino:samd' not found: platform not installed", "", null);
    }
    if (!state.cores["arduino:samd"]) {
      failBuild(
        "fork/exec {runtime.tools.arm-none-eabi-gcc.path}/bin/arm-none-eabi-g++: no such file or directory",
      );
    }
    if (!state.libraries["Gamebuino META"]) {
      failBuild("exit status 1", "fatal error: Gamebuino-Meta.h: No such file or directory");
    }
    if (state.compilerError) failBuild("exit status 1", state.compilerError);
    mkdirSync(values["output-dir"], { recursive: true });
    for (const file of readdirSync(join(home, "output"))) {
      copyFileSync(join(home, "output", file), join(values["output-dir"], `${ino}.${file}`));
    }
    const builder_result = {
      used_libraries: [{ name: "Gamebuino META", version: state.libraries["Gamebuino META"] }],
      board_platform: { id: "gamebuino:samd", version: state.cores["gamebuino:samd"] },
      executable_sections_size: [{ name: "text", size: 1024, max_size: 245760 }],
    };
    succeed({ compiler_err: state.compilerWarning, builder_result, success: true });
  },
  upload: (folder) => {
    const bin = join(values["input-dir"], `${requireSketch(folder)}.bin`);
    if (!existsSync(bin)) fatal("Error during Upload: compiled sketch not found");
    const isThere = state.ports.some(({ port }) => port.address === values.port);
    const stderr = isThere ? state.uploaderError : `No device found on ${values.port}`;
    if (stderr) fatal("Failed uploading: uploading error: exit status 1", 1, { stderr });
    state.uploads.push({ port: values.port, bytes: readFileSync(bin).length });
    succeed({ stdout: "Verify successful", updated_upload_port: { address: values.port } });
  },
};

if (state.brokenConfig) exit(1, 2, "Couldn't read configuration file: yaml: line 3");
const words = commands[positionals[0]] ? 1 : 2;
const command = commands[positionals.slice(0, words).join(" ")];
if (command?.length !== positionals.length - words) exit(1, 2, `Error: unknown command ${args}`);
command(...positionals.slice(words));
