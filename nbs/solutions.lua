-- Fold the solution of an exercise together with its outputs. `prepare_cell` gives such a cell this class.
function Div(cell)
  if FORMAT:match("html") and cell.classes:includes("exercise-solution") then
    local opening = pandoc.RawBlock("html", '<details class="exercise"><summary>Solution</summary>')
    return { opening, cell, pandoc.RawBlock("html", "</details>") }
  end
end
