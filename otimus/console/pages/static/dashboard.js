Object.assign(Chart.defaults, { color: "#5a6966", locale: "pt-BR", animation: false, maintainAspectRatio: false });
Chart.defaults.font.family = "Inter, system-ui, sans-serif";

function draw(canvas) {
  const { labels, series, suffix = "" } = JSON.parse(canvas.dataset.chart);
  const colours = ["#b7d9d4", "#0f6b62"].slice(-series.length);
  new Chart(canvas, {
    type: "bar",
    data: {
      labels: labels.map((label) => label + suffix),
      datasets: series.map(([label, data], index) => ({ label, data, backgroundColor: colours[index] })),
    },
    options: {
      datasets: { bar: { borderRadius: 3, maxBarThickness: 32 } },
      interaction: { mode: "index", intersect: false },
      plugins: { legend: { display: series.length > 1, position: "bottom", labels: { boxWidth: 10, boxHeight: 10 } } },
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 14 } },
        y: { border: { display: false }, grid: { color: "#ecf0ef" }, ticks: { precision: 0, maxTicksLimit: 5 } },
      },
    },
  });
}

document.fonts.ready.then(() => document.querySelectorAll("[data-chart]").forEach(draw));
