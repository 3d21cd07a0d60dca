// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "app/cli/numberoptions.h"
#include "app/cli/planoutput.h"
#include "core/fixes/review.h"

namespace rigwright::cli {
namespace {

Result<Exit> applyPlan(const Call& call)
{
    constexpr int lastPlan = 9;
    NumberOptions options(call);
    const auto number = options.checked(options.count(u"plan"_s, lastPlan).value_or(1));
    if (!number)
        return failure(number.error());
    const auto opened = call.open(call.arguments.first());
    if (!opened)
        return failure(opened.error());
    const Review reviewed = review(opened->rig, call.catalog, call.prices, WithFixes::No);
    if (!needsPlan(reviewed.report)) {
        call.streams.tell(u"the rig has no error or warning, so there is no plan to apply; nothing was written"_s);
        return Exit::RigHasError;
    }
    const Plans plans = plansFor({opened->rig, reviewed, call.catalog, call.prices}, reviewed.bill);
    if (*number > std::ssize(plans.found)) {
        call.streams.tell(plans.found.empty() ? obstaclesText(plans)
                                              : u"the rig has only "_s + counted(std::ssize(plans.found), u"plan"_s));
        return Exit::RigHasError;
    }
    const Plan& plan = plans.found[*number - 1];
    return call.write(plan.whole.rig, *opened).map([&] {
        if (call.wantsJson())
            call.print(planJson(plan));
        else
            call.streams.out << planText(plan, *number);
        return Exit::Done;
    });
}

} // namespace

Command fixCommand()
{
    return {
        .name = u"fix"_s,
        .syntax = u"FILE --to OUT"_s,
        .summary = u"Applies a plan that clears every error and warning, and writes the rig."_s,
        .leastArguments = 1,
        .mostArguments = 1,
        .needsOutput = true,
        .options = {{u"to"_s, u"The file to write: a rig file (.rig), or any other format of “export”."_s, u"OUT"_s},
                    {u"plan"_s, u"Which of the plans that “check” lists. The default is 1."_s, u"N"_s}},
        .run = applyPlan};
}

} // namespace rigwright::cli
