import { plural } from "../../../handset/plural.ts";
import { RESOURCES } from "./Files.ts";

export function ResourceView({ path, data }: { path: string; data: string }) {
  const type = /\.(png|gif|jpe?g)$/i.exec(path)?.[1];
  const size = Math.floor((data.replace(/=+$/, "").length * 3) / 4);
  return (
    <div class="resource">
      {type && <img src={`data:image/${type};base64,${data}`} alt={path} />}
      <p>
        The MIDlet opens this as <code>"/{path.slice(RESOURCES.length)}"</code>. It has {plural(size, "byte")}.
      </p>
    </div>
  );
}
