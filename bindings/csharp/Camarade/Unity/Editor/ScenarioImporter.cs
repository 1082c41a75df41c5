#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Camarade.Unity.Editor
{
    /// <summary>
    /// Makes a <see cref="ScenarioAsset"/> of each .camarade file, and of each .toml file for which it is chosen.
    /// It does not claim .toml: if two importers claim one extension, Unity rejects both.
    /// </summary>
    [ScriptedImporter(1, new[] { "camarade" }, new[] { "toml" })]
    public sealed class ScenarioImporter : ScriptedImporter
    {
        const string Menu = "Assets/Import as Camarade Scenario";

        [SerializeField, Tooltip("Files that override single fields, in order, such as Assets/Story/hard.toml.")]
        string[] layers = Array.Empty<string>();

        [SerializeField, Tooltip("Folders into which its files may reach, beside their own, such as Assets/Dialogue.")]
        string[] allowedFolders = Array.Empty<string>();

        /// <inheritdoc/>
        public override void OnImportAsset(AssetImportContext ctx)
        {
            var source = new ScenarioSource { Path = FileUtil.GetPhysicalPath(ctx.assetPath) };
            source.Layers.AddRange(OnDisk(layers));
            source.Allow.AddRange(OnDisk(allowedFolders));

            // `Check` starts it too, and so finds more than `Read`, such as mistakes in its Yarn.
            var verdict = World.Check(source);
            var read = TryRead(source);
            var files = new List<string>(read?.Files ?? source.Layers.ToArray());
            foreach (var diagnostic in verdict.Diagnostics)
            {
                // Mending a file that has a mistake must bring another import.
                var file = Locate(diagnostic.File ?? source.Path, files);
                files.Add(file);
                Log(ctx, FileUtil.GetLogicalPath(file), diagnostic);
            }
            foreach (var file in files.Select(FileUtil.GetLogicalPath).Distinct())
            {
                if (file != ctx.assetPath) ctx.DependsOnSourceAsset(file);
            }

            // Even then there is an asset, so that scenes keep their references to it.
            var asset = verdict.Ok && read != null
                ? ScenarioAsset.Create(read.Data)
                : ScriptableObject.CreateInstance<ScenarioAsset>();
            ctx.AddObjectToAsset("scenario", asset);
            ctx.SetMainObject(asset);
        }

        static IEnumerable<string> OnDisk(string[] paths) =>
            paths.Where(path => path.Length > 0).Select(FileUtil.GetPhysicalPath);

        static ScenarioRead? TryRead(ScenarioSource source)
        {
            try
            {
                return World.Read(source);
            }
            catch (CamaradeException refusal) when (refusal.Kind == ErrorKind.BadScenario)
            {
                return null;
            }
        }

        // A Yarn file is named as its scenario names it, and not by its whole path.
        static string Locate(string name, List<string> files) =>
            files.Contains(name)
                ? name
                : files.Find(file => file.EndsWith("/" + name.TrimStart('.', '/'), StringComparison.Ordinal)) ?? name;

        static void Log(AssetImportContext ctx, string file, Diagnostic it)
        {
            var place = it.Line == null ? file : $"{file}({it.Line},{it.Column ?? 1})";
            var text = it.Help == null ? $"{place}: {it.Message}" : $"{place}: {it.Message}\n{it.Help}";
            if (it.Severity == Severity.Error) ctx.LogImportError(text);
            else if (it.Severity == Severity.Note) Debug.Log(text);
            else ctx.LogImportWarning(text);
        }

        static IEnumerable<string> SelectedToml() =>
            Selection.assetGUIDs.Select(guid => AssetDatabase.GUIDToAssetPath(guid))
                .Where(path => path.EndsWith(".toml", StringComparison.OrdinalIgnoreCase));

        [MenuItem(Menu, true)]
        static bool CanImportSelection() => SelectedToml().Any();

        [MenuItem(Menu)]
        static void ImportSelection()
        {
            foreach (var path in SelectedToml()) AssetDatabase.SetImporterOverride<ScenarioImporter>(path);
        }
    }
}
