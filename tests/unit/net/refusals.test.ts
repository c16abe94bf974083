import { expect, test } from "vitest";
import { Refusals } from "../../../modules/http/refusals";
import { NET_LIMITS } from "../../../modules/limits";

test.each(["malformed", "host", "origin", "slow", "chunked", "body", "path", "head", "field", "fault", "busy"])(
  "the page for the cause %s has the line that scripts get, and is too short to count as a download",
  (cause) => {
    const refusals = new Refusals(() => "http://192.168.100.100:65535");
    const [line, page] = [refusals.refuse(cause), refusals.refuse(cause, true)];
    expect(page).toMatchObject({ status: line.status, body: expect.stringContaining(line.body) });
    expect(page.body).toMatch(/<p>[А-Я].*<p lang="en">[A-Z].*<a /);
    expect(Buffer.byteLength(page.body)).toBeLessThanOrEqual(NET_LIMITS.pieceBytes);
  },
);
