/* global onRecordsListRequest */

// PocketBase delays a filtered list that finds nothing by up to half a second, so that timing cannot reveal
// rows which a rule hides. goodsin's account may read every row of goodsin's collections, and asks "is there
// any?" many times for each note, so it alone is answered at once. Everyone else is still delayed.
onRecordsListRequest((event) => {
  const isOwn =
    event.auth?.collection().id === "goodsin_dn_workers" && event.collection.id.startsWith("goodsin_");
  if (event.records.length > 0 || !isOwn) return event.next();

  const { page, perPage, totalItems, totalPages } = event.result;
  // `signedIn` spares goodsin asking whether its token still holds.
  const reply = { page, perPage, totalItems, totalPages, items: [], signedIn: true };
  return event.blob(200, "application/json", JSON.stringify(reply));
});
