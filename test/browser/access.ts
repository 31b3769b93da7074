/**
 * Who may use each page and route. The access test fails on any that is missing here.
 * `open` needs no session: it checks a credential of its own, or needs none.
 */

export const PAGES = {
  "/sign-in": "open",
  "/setup/[token]": "open",
  "/join/[token]": "open",
  "/": "everyone",
  "/account": "everyone",
  "/batches": "everyone",
  "/batches/[id]": "everyone",
  "/search": "everyone",
  "/lessons": "office",
  "/people": "administrator",

  // The review desk

  // The books

  // Channels
  "/channels": "office",
  "/phone": "everyone",
  "/phone/join/[token]": "open",
};

export const ROUTES = {
  "/api/health": { GET: "open" },
  "/api/session": { POST: "open", DELETE: "open" },
  "/api/setup": { POST: "open" },
  "/api/join": { POST: "open" },
  "/demo/[token]": { GET: "open" },
  "/api/account/password": { POST: "everyone" },
  "/api/people": { POST: "administrator" },
  "/api/people/[id]": { PUT: "administrator" },
  "/api/people/[id]/disabled": { PUT: "administrator" },
  "/api/people/[id]/link": { POST: "administrator" },
  "/api/dn-batches": { POST: "everyone" },
  "/api/dn-batches/[id]": { GET: "everyone" },
  "/api/dn-batches/[id]/assembly": { POST: "office" },
  "/api/dn-batches/tick": { GET: "nobody", POST: "nobody" },
  "/api/batch-list": { GET: "everyone" },
  "/api/files/[id]/original": { GET: "everyone" },
  "/api/files/[id]/retry": { POST: "office" },
  "/api/pages/[id]/picture": { GET: "everyone" },
  "/api/notes/[id]/document": { GET: "everyone" },
  "/api/notes/[id]/reread": { POST: "office" },
  "/api/lessons/[id]": { DELETE: "office" },
  "/api/overview": { GET: "office" },
  "/api/reading": { GET: "office" },
  "/api/waiting": { GET: "office" },

  // The review desk

  // The books

  // Channels
  "/api/feed": { GET: "office" },
  "/api/openapi.json": { GET: "office" },
  "/api/phone/join": { POST: "open" },
  "/api/phone/notes": { GET: "everyone", POST: "everyone" },
  "/api/phone/verdict": { POST: "everyone" },
  "/api/channels": { GET: "office" },
  "/api/channels/[id]": { DELETE: "administrator" },
  "/api/channels/outages": { GET: "office" },
  "/api/channels/mailbox": { PUT: "administrator", DELETE: "administrator" },
  "/api/channels/codes": { POST: "administrator" },
  "/api/channels/codes/[id]": { DELETE: "administrator" },
  "/api/channels/phones/[id]": { DELETE: "administrator" },
  "/api/channels/tokens": { POST: "administrator" },
  "/api/channels/tokens/[id]": { DELETE: "administrator" },
  "/api/channels/senders": { POST: "office" },
  "/api/channels/senders/[id]": { DELETE: "office" },
};
