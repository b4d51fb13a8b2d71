// watchInsets tells the game how much of each edge a notch or a bar takes, now and at every change.
function watchInsets(tell) {
  // The engine adds a viewport of its own, which would shrink the page away from the notch.
  const [ours, ...others] = document.querySelectorAll("meta[name=viewport]");
  for (const other of others) other.content = ours.content;

  // Two boxes, since a phone that is turned right over moves its notch and resizes nothing else.
  const corners = document.querySelectorAll(".inset");
  const report = () => tell(...[...corners].flatMap((box) => [box.offsetWidth, box.offsetHeight]));
  const observer = new ResizeObserver(report);
  for (const box of corners) observer.observe(box);
  report();
}
