import { expect, it } from "vitest";
import { tunnelAddressIn } from "./tunnel";

it.each([
  "https://one-two.trycloudflare.com/rooms/BFGHJ",
  " One-two.trycloudflare.com ",
  "Sorry! Now it is https://one-two.trycloudflare.com.",
])("finds the address in %j", (text) => {
  expect(tunnelAddressIn(text)).toBe("https://one-two.trycloudflare.com/");
});

it.each(["", "BFGHJ", "https://example.org/rooms/BFGHJ", "https://one.trycloudflare.com.example.org/"])(
  "finds none in %j",
  (text) => {
    expect(tunnelAddressIn(text)).toBeNull();
  },
);
