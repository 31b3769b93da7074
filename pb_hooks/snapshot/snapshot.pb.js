/* global $app, $os, $filepath, Command, DynamicModel, arrayOf */

// No server loads this. `goodsin backup` runs it in a PocketBase of its own, as a way to reach SQLite: it copies
// a live database in one read transaction, which blocks no write, and says which files the copy names.
$app.rootCmd.addCommand(
  new Command({
    use: "snapshot LIVE_DATABASE FOLDER",
    run: (_, [live, folder]) => {
      // The one connection, which keeps what is attached to it.
      const query = (sql, values = {}) => $app.nonconcurrentDB().newQuery(sql).bind(values);
      const valueOf = (sql, values) => {
        const row = new DynamicModel({ value: "" });
        query(`SELECT coalesce((${sql}), '') AS value`, values).one(row);
        return row.value;
      };

      try {
        const copy = $filepath.join(folder, "data.db");
        query("ATTACH {:live} AS live", { live }).execute();
        query("VACUUM live INTO {:copy}", { copy }).execute();
        query("DETACH live").execute();
        query("ATTACH {:copy} AS copy", { copy }).execute();

        // Whatever held when the copy was made must not hold again when it is restored.
        query("DELETE FROM copy.dn_pipeline_locks").execute();
        query("DELETE FROM copy.dn_sessions").execute();
        query("UPDATE copy.dn_users SET linkHash = '', linkKind = '', linkExpires = ''").execute();

        const fileFields = arrayOf(new DynamicModel({ id: "", name: "", field: "" }));
        query(`SELECT c.id, c.name, f.value ->> 'name' AS field FROM copy._collections c, json_each(c.fields) f
          WHERE c.type = 'base' AND f.value ->> 'type' = 'file'`).all(fileFields);
        let files = "";
        for (const { id, name, field } of fileFields) {
          const sha256 = name === "dn_originals" ? "sha256" : "''";
          const line = `${sha256} || '  storage/${id}/' || id || '/' || "${field}" || char(10)`;
          files += valueOf(`SELECT group_concat(${line}, '') FROM copy."${name}" WHERE "${field}" != ''`);
        }

        const facts = {
          schemaVersion: Number(valueOf("SELECT version FROM copy.dn_schema")),
          createdMicroseconds: Number(valueOf("SELECT min(applied) FROM copy._migrations")),
        };
        query("DETACH copy").execute();
        $os.writeFile($filepath.join(folder, "files"), files, 0o600);
        $os.writeFile($filepath.join(folder, "facts.json"), JSON.stringify(facts), 0o600);
      } catch (error) {
        console.log(error);
        $os.exit(1);
      }
    },
  }),
);
